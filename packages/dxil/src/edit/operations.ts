import {
  type Builder,
  type CallInstruction,
  declareFunction,
  findOperationCalls,
  type GlobalFunction,
  type IrBody,
  type IrModule,
  type Operand,
  type StructType,
  type Type,
} from '@dxcontainer/bitcode';
import { DxError } from '@dxcontainer/format';
import { nearest } from '@dxcontainer/format/text';
import { type IrType, printType } from '@dxcontainer/ir-text';
import { allowsOverload, declarationOf, overloadsOf } from '../operations/declaration';
import { listOperations, type Operation, type OperationName, operationOf } from '../operations/operation';
import { operationStructNamed } from '../operations/types';

function knownOperation(name: OperationName): Operation {
  const operation: Operation | undefined = operationOf(name);
  if (operation !== undefined) return operation;
  const names = listOperations().map((each) => each.name);
  throw new DxError('no-operation', `DXIL has no operation "${name}"; did you mean "${nearest(`${name}`, names)}"?`);
}

/** The module's own object for a type that the table of operations describes. */
function typeIn(ir: IrModule, type: IrType): Type {
  const { types } = ir;
  if ('id' in type) return type as Type;
  if (type.kind === 'integer') return types.integer(type.width);
  if (type.kind === 'vector') return types.vector(typeIn(ir, type.element), type.length);
  if (type.kind === 'pointer') return types.pointer(typeIn(ir, type.element as IrType), type.addressSpace);
  if (type.kind !== 'struct') return types.simple(type.kind as 'void' | 'half' | 'float' | 'double');
  const name = type.name as string;
  return (
    types.findStruct(name) ??
    types.struct(
      name,
      type.elements.map((member) => typeIn(ir, member)),
    )
  );
}

/** Adds one of the structs that operations take and return, such as `dx.types.Handle`, if that is what a name is. */
export function declareOperationStruct(ir: IrModule, name: string): StructType | undefined {
  const struct = operationStructNamed(name);
  return struct && (typeIn(ir, struct) as StructType);
}

/** Only the data layout of a module with native 16-bit types gives them an alignment of two bytes. */
const hasNative16 = ({ dataLayout }: IrModule): boolean => dataLayout.includes('-f16:16');

/**
 * The function that an operation calls for some types, which is declared if the module lacks it.
 *
 * @example
 * declareOperation(ir, 'Sin', [ir.types.float]); // declare float @dx.op.unary.f32(i32, float)
 *
 * @throws DxError `no-operation` for an unknown name, and for types that the operation does not have.
 */
export function declareOperation(ir: IrModule, name: OperationName, overloads: readonly IrType[] = []): GlobalFunction {
  const operation = knownOperation(name);
  if (!allowsOverload(operation, overloads)) {
    const allowed = operation.overloads.map((kinds) => kinds.join(' or ')).join(', then ') || 'no type';
    throw new DxError(
      'no-operation',
      `${name} is declared for ${allowed}, and not for ${overloads.map(printType).join(', ') || 'no type'}`,
    );
  }
  const declaration = declarationOf(operation, overloads, hasNative16(ir));
  const signature = ir.types.function(
    typeIn(ir, declaration.result),
    declaration.parameters.map((type) => typeIn(ir, type)),
  );
  return declareFunction(ir, declaration.name, signature, attributesOf(operation));
}

/** The attribute keywords of an operation's function, in LLVM's order. */
export function attributesOf({ attribute }: Operation): string[] {
  if (attribute === undefined) return ['nounwind'];
  return attribute.startsWith('read') || attribute === 'argmemonly' ? ['nounwind', attribute] : [attribute, 'nounwind'];
}

/**
 * Inserts a call of an operation. `operands` are those after the opcode, and a plain number stands for a constant of
 * the parameter's type. Give `overloads` where the operands do not show them, as for a load.
 *
 * @example
 * const builder = Builder.before(ir, store);
 * const red = callOperation(builder, 'LoadInput', [0, 0, 0, ir.constants.undef(ir.types.integer(32))], [ir.types.float]);
 * store.operands[4] = callOperation(builder, 'Saturate', [red]);
 *
 * @throws DxError `no-operation` as `declareOperation` does, and `ir-type` for operands that do not fit.
 */
export function callOperation(
  builder: Builder,
  name: OperationName,
  operands: readonly (Operand | number)[],
  overloads?: readonly Type[],
): CallInstruction {
  const { ir } = builder;
  const operation = knownOperation(name);
  const all = [operation.opcode, ...operands];
  const shown = all.map((operand) => (typeof operand === 'number' ? undefined : operand.type));
  const callee = declareOperation(
    ir,
    name,
    overloads ?? overloadsOf(operation, { result: undefined, parameters: shown }),
  );
  const { parameters } = callee.signature;
  if (all.length !== parameters.length)
    throw new DxError(
      'ir-type',
      `${name} takes the operands (${operation.operands.map((each) => each.name).join(', ')}), and was given ${operands.length}`,
    );
  const constantAt = (value: number, type: Type): Operand =>
    type.kind === 'integer' ? ir.constants.integer(type, value) : ir.constants.float(type, value);
  return builder.call(
    callee,
    all.map((operand, index) => (typeof operand === 'number' ? constantAt(operand, parameters[index]) : operand)),
  );
}

/**
 * The calls of some operations in a module or a function, in order. The opcode is a call's first operand.
 *
 * @example
 * for (const discard of findCallsOf(ir, 'Discard')) eraseInstruction(discard);
 *
 * @throws DxError `no-operation` for an unknown name.
 */
export function findCallsOf(scope: IrModule | IrBody, ...names: OperationName[]): CallInstruction[] {
  return findOperationCalls(scope, ...names.map((name) => knownOperation(name).opcode));
}
