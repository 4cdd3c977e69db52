import { asTuple, asValue, type IrModule, type Metadata, type MetadataNode, newTuple } from '@dxcontainer/bitcode';
import { FieldTag } from '../metadata/type-annotations';
import { withOperand, withTag } from './tuples';

/** Marks members of a cbuffer's struct, by their indexes, as read by the code or not. DXC's reflection goes by these marks. */
export function markMembersUsed(ir: IrModule, structName: string, members: readonly number[], isUsed = true): void {
  const struct = ir.types.findStruct(structName);
  const lists = ir.namedMetadata.get('dx.typeAnnotations') ?? [];
  for (const [index, list] of lists.entries()) {
    // A list has a value of each struct, and then that struct's record: its size, and a field for each member.
    const at = asTuple(list)?.findIndex((operand) => asValue(operand)?.type === struct) ?? -1;
    if (at === -1) continue;
    const marked = new Set(members.map((member) => member + 1));
    const mark = (field: Metadata, position: number): Metadata =>
      marked.has(position) ? withTag(ir, field, FieldTag.Used, ir.constants.boolean(isUsed)) : field;
    lists[index] = withOperand(ir, list, [at + 1], (record) =>
      newTuple((asTuple(record) ?? []).map(mark)),
    ) as MetadataNode;
  }
}
