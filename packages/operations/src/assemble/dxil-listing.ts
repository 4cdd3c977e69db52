import { MetadataError, parseDxil } from '@dxcontainer/dxil';
import { attempt, DxError } from '@dxcontainer/format';
import { identify } from '@dxcontainer/reader';
import { completeDraft, type Draft, draftOf } from '../finish/dxil';
import { type Base, openBase } from '../finish/dxil-base';
import { refuseNewErrors } from '../finish/refuse-errors';
import type { Finished } from '../finish/result';
import type { AssembleOptions } from './options';
import { placesInListing } from './source-places';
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
  const placeOf = placesInListing(ir, text, file);
  const finished = attempt(() => complete(text, draftOf(ir), base));
  if (finished instanceof DxError) {
    // An error in the base has a part. Any other lies in bitcode that nobody has seen, and so is placed in the text.
    if (finished.place.part !== undefined)
      throw new DxError(finished.code, `in the base: ${finished.reason}`, finished.place);
    throw new DxError(
      finished.code,
      finished.reason,
      finished instanceof MetadataError ? placeOf({ metadata: finished.node }) : { file },
    );
  }
  if (!unchecked) finished.notices.push(...refuseNewErrors(finished.container, { base: options.base, placeOf }));
  return finished;
}
