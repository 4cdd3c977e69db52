import type { IrModule } from '@dxcontainer/bitcode';
import { expectArray, expectObject, type PartData } from '@dxcontainer/format';
import { readWholeContainer, type Shader } from '@dxcontainer/reader';
import { completeDraft, draftOf, type EditFacts } from './dxil';
import { openBase } from './dxil-base';
import { checkBuilt } from './dxil-check';
import { finishFxc } from './fxc';
import type { Finished, FinishOptions } from './result';

/** An edit of a DXIL module. */
export interface DxilEdit extends EditFacts {
  /** The shader that the module came from. Its root signature, private data and subobjects are kept. */
  base?: Shader;
  /** Finishing changes it further: unused declarations go, and its metadata follows its code. */
  module: IrModule;
}

/** An edit of a Shader Model 4 or 5 shader. */
export interface FxcEdit {
  /** The shader before the edit. */
  base?: Uint8Array;
  /** All its parts after the edit, in order. */
  parts: readonly PartData[];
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
export function finishEdit(edit: DxilEdit | FxcEdit, { unchecked }: FinishOptions = {}): Finished {
  expectObject(edit, 'edit');
  if ('parts' in edit) {
    expectArray(edit.parts, 'edit.parts');
    return finishFxc(edit.parts, { base: edit.base && readWholeContainer(edit.base), unchecked });
  }
  expectObject(edit.module, 'edit.module');
  const base = edit.base && openBase(edit.base);
  return checkBuilt(completeDraft(draftOf(edit.module), base, edit), { base, unchecked });
}
