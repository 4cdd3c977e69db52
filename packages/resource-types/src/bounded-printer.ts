import { enforceLimit } from '@dxcontainer/format';
import { type IrStruct, type IrType, printTypeDefinition } from '@dxcontainer/ir-text';

function innerTypes(type: IrType): IrType[] {
  if (type.kind === 'struct') return type.name === undefined ? type.elements : [];
  if (type.kind === 'function') return [type.result, ...type.parameters];
  if (type.kind === 'target') return type.types;
  return 'element' in type && type.element !== undefined ? [type.element] : [];
}

/** Prints definitions until their total passes the limit. A module shares unnamed types, and text repeats them. */
export function boundedPrinter(): (struct: IrStruct) => string {
  let items = 0;
  const count = (type: IrType, depth: number): void => {
    items += 1 + ('name' in type ? (type.name?.length ?? 0) >>> 4 : 0);
    enforceLimit('expandedItems', items, 'types to print');
    enforceLimit('nesting', depth, 'depth of a type');
    for (const inner of innerTypes(type)) count(inner, depth + 1);
  };
  return (struct) => {
    for (const type of [struct, ...struct.elements]) count(type, 0);
    return printTypeDefinition(struct);
  };
}
