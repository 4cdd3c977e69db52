import { asTuple, asUnsigned, type IrModule, type Metadata, type MetadataNode, newTuple } from '@dxcontainer/bitcode';

/**
 * A copy of a tuple in which the operand at the end of a path is replaced. Equal tuples are one object, so a change
 * in place would also show wherever else the tuple is used.
 */
export function withOperand(
  ir: IrModule,
  root: Metadata,
  path: readonly number[],
  replace: (old: Metadata) => Metadata,
): Metadata {
  if (path.length === 0) return replace(root);
  const [index, ...rest] = path;
  const operands = [...(asTuple(root) ?? [])];
  operands[index] = withOperand(ir, operands[index], rest, replace);
  const copy = newTuple(operands);
  const line = ir.lines.get(root as MetadataNode);
  if (line !== undefined) ir.lines.set(copy, line);
  return copy;
}

/** A copy of a list of tags and values with another value for one tag, or none. As in DXC, an empty list is null. */
export function withTag(ir: IrModule, list: Metadata, tag: number, value: Metadata | undefined): Metadata {
  const operands = [...(asTuple(list) ?? [])];
  const tagAt = (index: number): number => asUnsigned(operands[index]) ?? 0;
  const tagIndexes = [...operands.keys()].filter((index) => index % 2 === 0);
  const own = tagIndexes.find((index) => tagAt(index) === tag);
  const at = own ?? tagIndexes.find((index) => tagAt(index) > tag) ?? operands.length;
  operands.splice(at, own === undefined ? 0 : 2, ...(value === undefined ? [] : [ir.constants.i32(tag), value]));
  return operands.length === 0 ? null : newTuple(operands);
}
