import type { IrModule } from '@dxcontainer/bitcode';
import { markMembersUsed, readTypeAnnotations, replaceConstantReads } from '@dxcontainer/dxil';
import type { Part } from '@dxcontainer/format';
import type { PartModule, ShaderView } from '@dxcontainer/reflect';
import { type EditedModules, editModules } from '../edit/edit-modules';
import type { Constants } from './constants';

/** Tells DXC's reflection which members the engine need no longer fill in. */
function markUnused(ir: IrModule, { module, dxil }: PartModule, constants: Constants): void {
  const { structs } = readTypeAnnotations(module);
  for (const { name, symbolType } of dxil.resources) {
    const unread = constants.wholeMembersOf(name);
    if (unread.length === 0 || symbolType?.kind !== 'struct') continue;
    // Buffers of one type share its marks.
    if (dxil.resources.some((other) => other.name !== name && other.symbolType === symbolType)) continue;
    const fields = structs.get(symbolType)?.fields ?? [];
    const indexes = [...fields.keys()].filter((index) => unread.includes(fields[index].name ?? ''));
    markMembersUsed(ir, symbolType.name ?? '', indexes, false);
  }
}

/** Puts the constants into each module of a DXIL shader. */
export function specializeModules(view: ShaderView, program: Part, constants: Constants): EditedModules {
  return editModules(view, program, (ir, part) => {
    replaceConstantReads(ir, view.analysis(part), constants.replace);
    if (part !== program) markUnused(ir, view.module(part), constants);
    // The compiler's counts of instructions no longer hold.
    ir.namedMetadata.delete('dx.counters');
  });
}
