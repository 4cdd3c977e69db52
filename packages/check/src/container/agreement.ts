import { expectBytes } from '@dxcontainer/format';
import { findPart, readContainer } from '@dxcontainer/reader';
import { ShaderView } from '@dxcontainer/reflect';
import { type Finding, guarded } from '../finding';
import { tryDeriveParts } from './derived';
import { checkDefinitions } from './interface';
import { checkModule } from './module';
import { checkParts } from './parts';

/**
 * Only the findings about parts that contradict the code: the program's header, PSV0, the signatures, SFI0, RDAT and
 * RDEF. It validates no code and computes no hash, so it is cheap enough to follow every edit of a container's parts.
 *
 * @throws DxError for bytes that are no container.
 */
export function checkAgreement(bytes: Uint8Array): Finding[] {
  expectBytes(bytes, 'bytes');
  const container = readContainer(bytes);
  const view = new ShaderView(container.parts);
  const derived = tryDeriveParts(view);
  const { sound } = checkParts(view, derived);
  const program = findPart(sound, 'DXIL');
  const findings = guarded(() => (program ? checkModule(container, sound, program, derived) : checkDefinitions(sound)));
  return findings.filter(({ code }) => code.endsWith('-mismatch'));
}
