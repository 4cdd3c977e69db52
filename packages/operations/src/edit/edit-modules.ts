import { type IrModule, readIr } from '@dxcontainer/bitcode';
import type { Part } from '@dxcontainer/format';
import { findPart, readBitcode } from '@dxcontainer/reader';
import { isCodeReplaced, type ShaderView } from '@dxcontainer/reflect';

/** The module that runs, and those that describe it, as `finishEdit` takes them. */
export interface EditedModules {
  module: IrModule;
  updated: { STAT?: IrModule; ILDB?: IrModule };
}

/** Makes one edit in a shader's DXIL module and in its reflection and debug modules, so that they go on agreeing. */
export function editModules(view: ShaderView, program: Part, edit: (ir: IrModule, part: Part) => void): EditedModules {
  const edited = (part: Part): IrModule => {
    const { bitcode, offset } = readBitcode(part);
    const ir = readIr(bitcode, { part: part.name, offset });
    edit(ir, part);
    return ir;
  };
  const result: EditedModules = { module: edited(program), updated: {} };
  // Parts that were stale already must not pass for true.
  for (const name of isCodeReplaced(view) ? [] : (['STAT', 'ILDB'] as const)) {
    const part = findPart(view, name);
    if (part !== undefined) result.updated[name] = edited(part);
  }
  return result;
}
