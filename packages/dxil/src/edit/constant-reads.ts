import {
  asConstant,
  asSigned,
  asUnsigned,
  eraseInstruction,
  findUsers,
  type Instruction,
  type IrModule,
  instructionsOf,
  isFloatType,
  memberCount,
  type Operand,
  operatorOf,
  replaceUses,
  type Type,
  type Value,
} from '@dxcontainer/bitcode';
import { type ConstantReplacer, ResourceClass, type ScalarRead } from '@dxcontainer/format';
import { floatOfWord } from '@dxcontainer/format/bytes';
import type { Analysis } from '../analysis/analyse';
import { findHandles, type Handle } from '../analysis/handles';
import type { DxilResource } from '../metadata/resources';

const rowSize = 16;

/** The constant part of a sum. A compiler adds a member's row to the index, with `or` where no bits overlap. */
function constantPartOf(value: Operand, depth = 8): number {
  if (value.kind !== 'instruction') return asSigned(asConstant(value)) ?? 0;
  const isSum = depth > 0 && value.opcode === 'binary' && ['add', 'or'].includes(operatorOf(value) ?? '');
  return isSum ? constantPartOf(value.operands[0], depth - 1) + constantPartOf(value.operands[1], depth - 1) : 0;
}

/** The register of the array element that a handle was made for, where that is a constant. */
function registerOf(resource: DxilResource, handle: Handle, creation: Instruction): number | undefined {
  if (handle.isChosen) return undefined;
  if (resource.count === 1) return resource.lowerBound;
  if (handle.creation?.operation.name !== 'CreateHandleForLib') return asUnsigned(asConstant(creation.operands.at(-2)));
  const loaded = creation.operands[1];
  const address = loaded.kind === 'instruction' ? asConstant(loaded.operands[0]) : undefined;
  const element =
    address?.kind === 'expression' && address.operands.length === 3 ? asUnsigned(address.operands[2]) : undefined;
  return element === undefined ? undefined : resource.lowerBound + element;
}

const sizeOfScalar = (type: Type): number =>
  type.kind === 'integer' ? type.width / 8 : type.kind === 'half' ? 2 : type.kind === 'float' ? 4 : 8;

/** A scalar of minimum precision takes four bytes in the buffer, and is narrowed as it is read. */
function constantOfBits({ constants }: IrModule, type: Type, bits: bigint, size: number): Value {
  if (!isFloatType(type)) return constants.integer(type, bits);
  return size > sizeOfScalar(type)
    ? constants.float(type, floatOfWord(Number(bits)))
    : constants.floatOfBits(type, bits);
}

/**
 * The validator takes an instruction with constant indexes into an unbounded array of resources to be out of bounds. So,
 * as in DXC, such an address becomes a constant expression.
 */
function foldAddresses(ir: IrModule, candidates: Instruction[]): void {
  const pairs: [Instruction, Value][] = [];
  for (const address of new Set(candidates)) {
    const { opcode, type, details } = address;
    const operands = address.operands.flatMap((operand) => asConstant(operand) ?? []);
    if (opcode !== 'getelementptr' || operands.length < address.operands.length) continue;
    const base = operands[0].type;
    if (base.kind === 'pointer' && base.element.kind === 'array' && base.element.length === 0)
      pairs.push([address, ir.constants.intern({ kind: 'expression', type, opcode, details, operands })]);
  }
  replaceUses(ir, pairs);
  for (const [address] of pairs) eraseInstruction(address);
}

type BufferOfRead = Pick<ScalarRead, 'space' | 'lowerBound' | 'name' | 'register'>;

/** Each scalar that one load reads, with the instruction whose value it is. */
function scalarsOf(load: Instruction, users: Instruction[], buffer: BufferOfRead): [ScalarRead, Instruction][] {
  const place = load.operands[2];
  const isComputed = place.kind !== 'integer';
  if (load.type.kind !== 'struct')
    return [[{ ...buffer, offset: constantPartOf(place), size: sizeOfScalar(load.type), isComputed }, load]];
  const count = memberCount(load.type);
  const read = (column: number, isFollowed: boolean): ScalarRead => ({
    ...buffer,
    offset: rowSize * constantPartOf(place) + (column * rowSize) / count,
    size: rowSize / count,
    isComputed: isComputed || !isFollowed,
  });
  // A row that goes into a phi or a call cannot be followed, so to a caller it is as good as computed.
  return users.flatMap((user): [ScalarRead, Instruction][] =>
    user.opcode === 'extractvalue'
      ? [[read(user.indexes[0], true), user]]
      : Array.from({ length: count }, (_, column) => [read(column, false), user]),
  );
}

/**
 * Asks `replace` about each scalar of a constant buffer that the code reads, and puts its answers in their place. Loads
 * that are no longer needed go. `analysis` is that of the bitcode that `ir` was read from.
 */
export function replaceConstantReads(ir: IrModule, analysis: Analysis, replace: ConstantReplacer): void {
  const users = findUsers(ir);
  const pairs: [Instruction, Value][] = [];
  const loads: Instruction[] = [];
  const bodies = [...ir.bodies.values()];
  for (const [position, code] of [...analysis.functions.values()].entries()) {
    const handleOf = findHandles(analysis.dxil, code);
    const instructions = instructionsOf(bodies[position]);
    for (const { operation, operands, instruction } of code.calls) {
      if (operation.name !== 'CBufferLoadLegacy' && operation.name !== 'CBufferLoad') continue;
      const handle = handleOf(operands[0]);
      const { resource, creation } = handle;
      if (resource?.type.resourceClass !== ResourceClass.CBuffer || creation === undefined) continue;
      const { space, lowerBound, name } = resource;
      const register = registerOf(resource, handle, instructions[creation.instruction]);
      const load = instructions[instruction];
      loads.push(load);
      for (const [read, value] of scalarsOf(load, users.get(load) ?? [], { space, lowerBound, name, register })) {
        const bits = replace(read);
        if (bits !== undefined) pairs.push([value, constantOfBits(ir, value.type, bits, read.size)]);
      }
    }
  }
  replaceUses(ir, pairs);
  foldAddresses(
    ir,
    pairs.flatMap(([value]) => users.get(value) ?? []),
  );
  // The handle stays, since the validator refuses a library's buffer that nothing refers to.
  const replaced = new Set(pairs.map(([value]) => value));
  const needless = loads.filter((load) => !replaced.has(load) && users.get(load)?.every((user) => replaced.has(user)));
  for (const instruction of [...replaced, ...needless]) eraseInstruction(instruction);
}
