import { checkAgreement } from '@dxcontainer/check';
import type { PartData } from '@dxcontainer/format';
import { equalBytes } from '@dxcontainer/format/bytes';
import { computeShaderHash } from '@dxcontainer/hash';
import { findPart, identify, readProgram } from '@dxcontainer/reader';
import { describingParts, isCodeReplaced } from '@dxcontainer/reflect';
import { writeContainer, writeShaderHash } from '@dxcontainer/writer';
import { type EditNotice, notice } from './rebuild';

/**
 * Drops the parts that described the old code of a container, and writes its shader hash anew. `hadOtherCode` says
 * that the new code took the place of other code, which is more than can be told from the parts afterwards.
 */
export function followNewCode(given: PartData[], hadOtherCode: boolean): { parts: PartData[]; notices: EditNotice[] } {
  const shader = { parts: given.map((part) => ({ ...part, offset: 0 })) };
  const [code, oldHash] = [findPart(shader, 'DXIL'), findPart(shader, 'HASH')];
  const hash = code && writeShaderHash({ flags: 0, digest: computeShaderHash(readProgram(code).bitcode) });
  const isHashed = hash !== undefined && oldHash !== undefined && equalBytes(oldHash.data, hash);
  const isStale = (hadOtherCode && !isHashed) || isCodeReplaced(shader);
  const describesOldCode = ({ name, data }: PartData): boolean =>
    isStale && (describingParts.includes(name) || (name === 'PRIV' && identify(data) === 'pdb'));
  const parts = given
    .filter((part) => !describesOldCode(part))
    .map((part) => (isStale && hash && part.name === 'HASH' ? { name: part.name, data: hash } : part));

  const notices: EditNotice[] = [];
  const dropped = given.filter(describesOldCode).map(({ name }) => name);
  if (dropped.length > 0) {
    notices.push(notice('stale-parts-dropped', `dropped ${dropped.join(', ')}, which described the old code`));
  }
  if (isStale && oldHash && hash && !isHashed)
    notices.push(notice('hash-rewritten', 'wrote HASH anew for the new code'));
  const faults = checkAgreement(writeContainer(parts));
  const underived = [...new Set(faults.map(({ part }) => part))];
  if (underived.length > 0) {
    const message = `the shader will not load, since these parts still follow from the old code: ${underived.join(', ')}`;
    notices.push({ code: 'parts-not-derived', severity: 'warning', message });
  }
  return { parts, notices };
}
