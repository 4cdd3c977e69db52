import { writeIr } from '@dxcontainer/bitcode';
import { parseDxil } from '@dxcontainer/dxil';
import { attempt, DxError } from '@dxcontainer/format';
import { identify } from '@dxcontainer/reader';
import { viewShader } from '@dxcontainer/reflect';
import { completeDraft, type Draft, draftOf } from '../finish/dxil';
import { type Base, openBase } from '../finish/dxil-base';
import { checkBuilt, checkCode, type Judging } from '../finish/dxil-check';
import type { Finished } from '../finish/result';
import type { AssembleOptions } from './options';
import { ListingPlaces } from './source-places';
import { isUnedited } from './unedited';

/** DXC's own listing shows a library's subobjects only in comments, which leave out the root signatures. */
function warnOfLostSubobjects(text: string, draft: Draft, base: Base | undefined): Finished['notices'] {
  if (base !== undefined || draft.subobjects !== undefined || !text.includes('; Subobjects:')) return [];
  const message = "the listing shows the library's subobjects only in comments, so the result has none";
  return [{ code: 'no-subobjects', severity: 'warning', message }];
}

/** Assembles the text of a DXIL module. */
export function assembleDxilListing(text: string, { file, unchecked, base: baseBytes }: AssembleOptions): Finished {
  const ir = parseDxil(text, { file });
  const base = baseBytes && openBase(baseBytes);
  const places = new ListingPlaces(ir, text, file);
  const judging: Judging = { base, unchecked, placeOf: (finding) => places.ofFinding(finding) };
  const draft = attempt(() => draftOf(ir));
  if (draft instanceof DxError) throw places.placeError(draft);
  if (baseBytes && base && identify(baseBytes) === 'container' && isUnedited(draft, base))
    return { container: new Uint8Array(baseBytes), notices: checkCode(base.view, { base, unchecked }) };
  const built = attempt(() => completeDraft(draft, base));
  if (built instanceof DxError) {
    // Where no part can be derived from a module, the validator knows better why.
    if (built.code !== 'cannot-assemble') checkCode(viewShader(writeIr(ir)), judging);
    throw places.placeError(built);
  }
  built.notices.push(...warnOfLostSubobjects(text, draft, base));
  return checkBuilt(built, judging);
}
