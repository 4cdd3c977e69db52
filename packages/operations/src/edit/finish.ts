import { attempt, DxError, type Part } from '@dxcontainer/format';
import { type DxilEdit, type FxcEdit, finishEdit } from '../finish/finish-edit';
import type { Finished, FinishOptions } from '../finish/result';

/** Finishes an edit by requests. Such an edit keeps types as they are, so IR that cannot be written came in damaged. */
export function finishRequests(program: Part, edit: DxilEdit | FxcEdit, options: FinishOptions): Finished {
  const result = attempt(() => finishEdit(edit, options));
  if (!(result instanceof DxError)) return result;
  if (!result.code.startsWith('ir-')) throw result;
  throw new DxError(result.code, `the module is damaged: ${result.reason}`, {
    part: program.name,
    offset: program.offset,
  });
}
