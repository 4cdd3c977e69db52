import type { IrModule } from '@dxcontainer/bitcode';
import { expectBytes, expectObject } from '@dxcontainer/format';
import { completeDraft, draftOf, type UpdatedModules } from './dxil';
import { openBase } from './dxil-base';
import { refuseNewErrors } from './refuse-errors';
import type { Finished, FinishOptions } from './result';

/** An edit of a DXIL module. */
export interface DxilEdit {
  /** The shader that the module came from. Its root signature, private data and subobjects are kept. */
  base?: Uint8Array;
  /** Finishing changes it further: unused declarations go, and its metadata follows its code. */
  module: IrModule;
  /** Reflection and debug modules that had the same edit, and so are still true. */
  updated?: UpdatedModules;
}

/**
 * Turns edited code into a shader that Direct3D loads. It makes the shader flags, signature masks and ViewID tables
 * follow the code, derives the parts that follow from it, updates or drops those that described the old code, checks
 * the result and signs it. The notices say what it changed.
 *
 * @example
 * const module = readIr(readBitcode(findPart(openShader(base), 'DXIL')).bitcode);
 * for (const discard of findCallsOf(module, 'Discard')) eraseInstruction(discard);
 * const { container, notices } = finishEdit({ base, module });
 *
 * @throws FindingsError when the result has errors that the base did not have. DxError when no container can be built.
 */
export function finishEdit(edit: DxilEdit, { unchecked }: FinishOptions = {}): Finished {
  expectObject(edit, 'edit');
  const { base, module, updated = {} } = edit;
  expectObject(module, 'edit.module');
  if (base !== undefined) expectBytes(base, 'edit.base');
  const finished = completeDraft(draftOf(module), base && openBase(base), updated);
  if (!unchecked) finished.notices.push(...refuseNewErrors(finished.container, { base }));
  return finished;
}
