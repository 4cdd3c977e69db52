import { type IrType, printType } from '@dxcontainer/ir-text';
import type { Operation } from './operation';
import { groupSharedAddressSpace, operationStructNamed, parseOverload } from './types';

/** The function that an operation calls at some overloads. The first parameter is the opcode. */
export interface Declaration {
  name: string;
  result: IrType;
  parameters: IrType[];
}

const letters = ['T', 'U', 'V', 'W'];

const matrixPrefix = 'dx.types.LinAlgMatrix';

/** Splits `ResRet<U>` into its wrapper and the index of its overload, which is -1 for a type that has none. */
function splitType(spelling: string): { wrapper: string; slot: number } {
  if (spelling.endsWith('>')) return { wrapper: spelling.slice(0, -3), slot: letters.indexOf(spelling.slice(-2, -1)) };
  return { wrapper: '', slot: letters.indexOf(spelling) };
}

/** How a type is spelt at the end of a function's name. */
function overloadName(type: IrType): string {
  switch (type.kind) {
    case 'half':
      return 'f16';
    case 'float':
      return 'f32';
    case 'double':
      return 'f64';
    case 'vector':
      return `v${type.length}${overloadName(type.element)}`;
    case 'pointer':
      return type.element === undefined ? 'ptr' : overloadName(type.element);
    case 'struct':
      return type.name?.startsWith(matrixPrefix) ? `m${type.name.slice(matrixPrefix.length)}` : (type.name ?? '');
    default:
      return printType(type);
  }
}

/** How a type is spelt in `Operation.overloads`. */
function overloadKind(type: IrType): string {
  if (type.kind === 'pointer' && type.element?.kind === 'struct') return 'struct';
  if (type.kind === 'struct') return 'object';
  return type.kind === 'vector' ? `v${overloadName(type.element)}` : overloadName(type);
}

/** Whether an operation exists for these types, which `overloadsOf` gives. */
export function allowsOverload({ overloads }: Operation, types: readonly IrType[]): boolean {
  return types.length === overloads.length && types.every((type, slot) => overloads[slot].includes(overloadKind(type)));
}

/** The overload inside a type that wraps it, where the type shows it. */
function unwrap(wrapper: string, type: IrType | undefined): IrType | undefined {
  if (wrapper === '') return type;
  if (type === undefined || wrapper === 'i1' || wrapper === 'i32' || wrapper === 'element') return undefined;
  if (type.kind === 'struct') return type.elements.at(0);
  return 'element' in type ? type.element : undefined;
}

/** The types for which a function overloads an operation. The list is short when the function has the wrong form. */
export function overloadsOf(
  operation: Operation,
  { result, parameters }: { result: IrType | undefined; parameters: readonly (IrType | undefined)[] },
): IrType[] {
  const overloads: (IrType | undefined)[] = operation.overloads.map(() => undefined);
  const spellings = [operation.result, ...operation.operands.map(({ type }) => type)];
  for (const [index, spelling] of spellings.entries()) {
    const { wrapper, slot } = splitType(spelling);
    if (slot !== -1) overloads[slot] ??= unwrap(wrapper, index === 0 ? result : parameters.at(index));
  }
  // A few operations name their one overload and never use it.
  const only = (slot: number): IrType | undefined =>
    operation.overloads[slot].length === 1 ? parseOverload(operation.overloads[slot][0]) : undefined;
  return overloads.flatMap((type, slot) => type ?? only(slot) ?? []);
}

function structNamed(shortName: string): IrType {
  const name = `dx.types.${shortName}`;
  return operationStructNamed(name) ?? { kind: 'struct', name, elements: [], isOpaque: true };
}

function plainType(spelling: string): IrType {
  if (spelling === 'void' || spelling === 'half' || spelling === 'float' || spelling === 'double')
    return { kind: spelling };
  if (spelling === 'float*') return { kind: 'pointer', addressSpace: 0, element: { kind: 'float' } };
  return parseOverload(spelling) ?? structNamed(spelling);
}

function wrap(wrapper: string, type: IrType, isNative16: boolean): IrType {
  const name = overloadName(type);
  switch (wrapper) {
    case '':
      return type;
    case 'ResRet':
      return structNamed(`ResRet.${name}`);
    case 'CBufRet':
      return structNamed(`CBufRet.${name}${isNative16 && name.endsWith('16') ? '.8' : ''}`);
    case 'four':
      return structNamed(`four${name}`);
    case 'nine':
      return { kind: 'vector', length: 9, element: type };
    case 'groupshared':
      return { kind: 'pointer', addressSpace: groupSharedAddressSpace, element: type };
    case 'element':
      return type.kind === 'vector' ? type.element : type;
    default:
      // `i1<T>` and `i32<T>` have as many components as T.
      return type.kind === 'vector'
        ? { kind: 'vector', length: type.length, element: plainType(wrapper) }
        : plainType(wrapper);
  }
}

/**
 * The name and type of the function that an operation calls, given a type for each of its overloads. `isNative16`
 * says that the module has native 16-bit types, with which a row of a cbuffer holds eight of them and not four.
 *
 * @example
 * declarationOf(operationOf('Sin'), [{ kind: 'float' }]).name; // 'dx.op.unary.f32'
 */
export function declarationOf(operation: Operation, overloads: readonly IrType[], isNative16 = false): Declaration {
  const typeOf = (spelling: string): IrType => {
    const { wrapper, slot } = splitType(spelling);
    return slot === -1 ? plainType(spelling) : wrap(wrapper, overloads[slot], isNative16);
  };
  return {
    name: ['dx.op', operation.className, ...overloads.map(overloadName)].join('.'),
    result: typeOf(operation.result),
    parameters: [plainType('i32'), ...operation.operands.map(({ type }) => typeOf(type))],
  };
}
