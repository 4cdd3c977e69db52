import {
  asConstant,
  asSigned,
  asString,
  asTuple,
  asUnsigned,
  Builder,
  type CallInstruction,
  eraseInstruction,
  findOperationCalls,
  findUsers,
  type Instruction,
  type IrModule,
  type Operand,
  operationNumberOf,
  operatorOf,
} from '@dxcontainer/bitcode';
import { lastRegister } from '@dxcontainer/format';
import { bindingKey, rangeKey } from '../analysis/handles';
import { operationOf } from '../operations/operation';

/** A resource as its record states it. The name is empty where the module keeps none. */
export interface StatedResource {
  resourceClass: number;
  name: string;
  space: number;
  lowerBound: number;
}

/** Where a resource is to start. Undefined leaves it where it is. */
export type PlaceResource = (resource: StatedResource) => { space: number; register: number } | undefined;

interface Move {
  space: number;
  register: number;
  count: number;
  shift: number;
}

const RecordField = { Id: 0, Name: 2, Space: 3, LowerBound: 4, Count: 5 } as const;

/** Keys each move both ways that a call names a resource: by its number in its class, and by where it is bound. */
function moveRecords(ir: IrModule, place: PlaceResource): Map<string, Move> {
  const moves = new Map<string, Move>();
  const lists = asTuple(ir.namedMetadata.get('dx.entryPoints')?.[0]?.operands[3]) ?? [];
  for (const [resourceClass, list] of lists.entries()) {
    for (const fields of asTuple(list)?.map((record) => asTuple(record) ?? []) ?? []) {
      const [space = 0, lowerBound = 0, count = 1] = fields
        .slice(RecordField.Space, RecordField.Count + 1)
        .map(asUnsigned);
      const target = place({ resourceClass, name: asString(fields[RecordField.Name]) ?? '', space, lowerBound });
      if (target === undefined) continue;
      fields[RecordField.Space] = ir.constants.i32(target.space);
      fields[RecordField.LowerBound] = ir.constants.i32(target.register);
      const move = { ...target, count, shift: target.register - lowerBound };
      moves.set(rangeKey(resourceClass, asUnsigned(fields[RecordField.Id])), move);
      moves.set(bindingKey(resourceClass, space, lowerBound), move);
    }
  }
  return moves;
}

/** Gives a `createHandleFromBinding` its new bounds and space. */
function rebind({ constants }: IrModule, { operands }: CallInstruction, moves: Map<string, Move>): Move | undefined {
  const binding = asConstant(operands[1]);
  if (binding === undefined) return undefined;
  const [first, , space, resourceClass] = [0, 1, 2, 3].map((index) => constants.member(binding, index));
  const move = moves.get(bindingKey(asUnsigned(resourceClass), asUnsigned(space), asUnsigned(first)));
  if (move === undefined || resourceClass === undefined) return undefined;
  const numbers = [move.register, lastRegister(move.register, move.count), move.space];
  operands[1] = constants.aggregate(binding.type, [...numbers.map((each) => constants.i32(each)), resourceClass]);
  return move;
}

/**
 * Adds to a register that is computed. DXC ends the sum with the first register, even when that is 0, and only that
 * number changes. Any other index gets an `add` of ours, whose number comes first: that tells it from DXC's, so a move
 * back can take it out again.
 */
function shiftComputed(
  ir: IrModule,
  call: CallInstruction,
  index: Operand,
  shift: number,
  users: Instruction[],
): Operand {
  const isOwnSum =
    index.kind === 'instruction' && index.opcode === 'binary' && operatorOf(index) === 'add' && users.length === 1;
  // The flags `nuw` and `nsw` might not hold for another number.
  const position =
    isOwnSum && index.details >> 8 === 0 ? index.operands.findLastIndex(({ kind }) => kind === 'integer') : -1;
  if (!isOwnSum || position === -1) return Builder.before(ir, call).binary('add', ir.constants.i32(shift), index);
  const sum = ((asSigned(asConstant(index.operands[position])) ?? 0) + shift) | 0;
  index.operands[position] = ir.constants.i32(sum);
  if (sum !== 0 || position !== 0) return index;
  eraseInstruction(index);
  return index.operands[1];
}

/** Moves resources to other registers, in their records and wherever the code makes a handle. All move at once. */
export function moveResources(ir: IrModule, place: PlaceResource): void {
  const moves = moveRecords(ir, place);
  const [byId, byBinding] = [operationOf('CreateHandle').opcode, operationOf('CreateHandleFromBinding').opcode];
  let users: Map<Operand, Instruction[]> | undefined;
  // A library's code names a resource by its global, so only its record changes.
  for (const call of findOperationCalls(ir, byId, byBinding)) {
    const { operands } = call;
    const move =
      operationNumberOf(call) === byId
        ? moves.get(rangeKey(asUnsigned(asConstant(operands[1])), asUnsigned(asConstant(operands[2]))))
        : rebind(ir, call, moves);
    if (move === undefined || move.shift === 0) continue;
    // Both operations end with the register, and whether it differs between lanes.
    const at = operands.length - 2;
    const register = asUnsigned(asConstant(operands[at]));
    if (register !== undefined) operands[at] = ir.constants.i32(register + move.shift);
    else {
      users ??= findUsers(ir);
      operands[at] = shiftComputed(ir, call, operands[at], move.shift, users.get(operands[at]) ?? []);
    }
  }
}
