import { writeIr } from '@dxcontainer/bitcode';
import { parseDxil } from '@dxcontainer/dxil';
import { attempt, DxError } from '@dxcontainer/format';
import { identify } from '@dxcontainer/reader';
import { completeDraft, type Draft, draftOf } from '../finish/dxil';
import { type Base, openBase } from '../finish/dxil-base';
import { refuseNewErrors, type Verdict } from '../finish/refuse-errors';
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

function complete(text: string, draft: Draft, base: Base | undefined): Finished {
  if (base !== undefined && identify(base.bytes) === 'container' && isUnedited(draft, base))
    return { container: new Uint8Array(base.bytes), notices: [] };
  const { container, notices } = completeDraft(draft, base, {});
  return { container, notices: [...notices, ...warnOfLostSubobjects(text, draft, base)] };
}

/** Assembles the text of a DXIL module. */
export function assembleDxilListing(text: string, options: AssembleOptions): Finished {
  const { file, unchecked } = options;
  const ir = parseDxil(text, { file });
  const base = options.base && openBase(options.base);
  const places = new ListingPlaces(ir, text, file);
  const verdict: Verdict = { base: options.base, placeOf: (finding) => places.ofFinding(finding) };
  const draft = attempt(() => draftOf(ir));
  if (draft instanceof DxError) throw places.placeError(draft);
  const finished = attempt(() => complete(text, draft, base));
  if (finished instanceof DxError) {
    // Where no part can be derived from a module, the validator knows better why.
    if (!unchecked && finished.code !== 'cannot-assemble') refuseNewErrors(writeIr(ir), verdict);
    throw places.placeError(finished);
  }
  if (!unchecked) finished.notices.push(...refuseNewErrors(finished.container, verdict));
  return finished;
}
