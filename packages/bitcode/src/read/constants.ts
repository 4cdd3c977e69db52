import { type Bitstream, endOfBlock } from '../bitstream/reader';
import { ConstantCode } from '../codes/records';
import { type Exact, exact, signExtend } from '../model/exact';
import type { Module } from '../model/module';
import { checkNesting } from '../model/nesting';
import type { Opcode } from '../model/opcode';
import { isFloatType, memberCount, type Type } from '../model/type';
import type { AggregateConstant, ExpressionConstant, Value } from '../model/value';
import { binaryDetails, castDetails, compareDetails } from './operators';

/** A constant made of others, which may come later in the block, with their numbers. */
interface Unlinked {
  constant: AggregateConstant | ExpressionConstant;
  ids: number[];
}

function readWideInteger(stream: Bitstream, width: number): Exact {
  let value = 0n;
  for (let word = 0; word < stream.length && 64 * word < width; word++) {
    value |= BigInt.asUintN(64, BigInt(stream.signed(word))) << BigInt(64 * word);
  }
  return exact(BigInt.asIntN(width, value));
}

function readData(stream: Bitstream, code: number, type: Type): Value {
  const elements: Exact[] = [];
  for (let field = 0; field < stream.length; field++) elements.push(stream.wide(field));
  if (code === ConstantCode.TerminatedString) elements.push(0);
  const isSequence = type.kind === 'array' || type.kind === 'vector';
  if (
    !isSequence ||
    type.length !== elements.length ||
    !(type.element.kind === 'integer' || isFloatType(type.element))
  ) {
    stream.fail('a list of numbers does not fit its type');
  }
  return { kind: 'data', type, elements };
}

/** Reads a constant that needs no other, or returns undefined. */
function readLeaf(stream: Bitstream, code: number, type: Type): Value | undefined {
  switch (code) {
    case ConstantCode.Integer:
    case ConstantCode.WideInteger: {
      stream.need(1);
      if (type.kind !== 'integer') stream.fail('an integer constant has another type');
      const value =
        code === ConstantCode.Integer ? signExtend(stream.signed(0), type.width) : readWideInteger(stream, type.width);
      return { kind: 'integer', type, value };
    }
    case ConstantCode.Float:
      stream.need(1);
      if (!isFloatType(type)) stream.fail('a float constant has another type');
      return { kind: 'float', type, bits: type.kind === 'double' ? stream.wide(0) : stream.fields[0] };
    case ConstantCode.Zero:
      if (type.kind === 'integer') return { kind: 'integer', type, value: 0 };
      return isFloatType(type) ? { kind: 'float', type, bits: 0 } : { kind: 'zero', type };
    case ConstantCode.Undef:
      return { kind: 'undef', type };
    case ConstantCode.Data:
    case ConstantCode.String:
    case ConstantCode.TerminatedString:
      return readData(stream, code, type);
    default:
      return undefined;
  }
}

function readCompound(stream: Bitstream, code: number, type: Type): Unlinked {
  const fields: number[] = [];
  for (let field = 0; field < stream.length; field++) fields.push(stream.fields[field]);
  const expression = (opcode: Opcode, details: number, positions: number[]): Unlinked => {
    stream.need((positions.at(-1) ?? 1) + 1);
    const ids = positions.map((position) => fields[position]);
    return { constant: { kind: 'expression', type, opcode, details, operands: [] }, ids };
  };
  switch (code) {
    case ConstantCode.Aggregate: {
      if (fields.length !== memberCount(type)) stream.fail('an aggregate does not fit its type');
      return { constant: { kind: 'aggregate', type, operands: [] }, ids: fields };
    }
    case ConstantCode.Binary:
      return expression('binary', binaryDetails(stream, type, stream.optional(0), stream.optional(3)), [1, 2]);
    case ConstantCode.Cast:
      return expression('cast', castDetails(stream, stream.optional(0)), [2]);
    case ConstantCode.ElementPointer:
    case ConstantCode.InBoundsElementPointer: {
      // Pairs of type and value, after the type pointed to when their count is odd.
      const positions = Array.from({ length: fields.length >> 1 }, (_, pair) => (fields.length & 1) + 2 * pair + 1);
      return expression('getelementptr', code === ConstantCode.ElementPointer ? 0 : 1, positions);
    }
    case ConstantCode.Select:
      return expression('select', 0, [0, 1, 2]);
    case ConstantCode.ExtractElement:
      return expression('extractelement', 0, [1, fields.length > 3 ? 3 : 2]);
    case ConstantCode.InsertElement:
      return expression('insertelement', 0, [0, 1, fields.length > 3 ? 3 : 2]);
    case ConstantCode.Shuffle:
      return expression('shufflevector', 0, [0, 1, 2]);
    case ConstantCode.ResizingShuffle:
      return expression('shufflevector', 0, [1, 2, 3]);
    case ConstantCode.Compare:
      stream.need(4);
      return expression('compare', compareDetails(stream, fields[3], 0), [1, 2]);
    default:
      return stream.refuse(`a constant with the code ${code}`);
  }
}

const operandsOf = (value: Value): readonly Value[] => ('operands' in value ? value.operands : []);

/** How deep each module's constants nest, kept so that no function measures them again. */
const depthsByModule = /* @__PURE__ */ new WeakMap<Module, Map<Value, number>>();

/** Reads a block of constants into `constants`. `find` gives the constant that has a number. */
export function readConstants(
  stream: Bitstream,
  module: Module,
  constants: Value[],
  find: (id: number) => Value | undefined,
): void {
  const unlinked: Unlinked[] = [];
  let type: Type | undefined;
  stream.enterBlock();
  for (let code = stream.nextRecord(); code !== endOfBlock; code = stream.nextRecord()) {
    if (code === ConstantCode.SetType) {
      stream.need(1);
      type = stream.pick(module.types, stream.fields[0], 'type');
      continue;
    }
    // Until a record sets the type, it is i32.
    type ??= module.typeTable.integer(32);
    let constant = readLeaf(stream, code, type);
    if (constant === undefined) {
      const compound = readCompound(stream, code, type);
      unlinked.push(compound);
      constant = compound.constant;
    }
    stream.add(constants, constant, 'constants');
  }
  if (unlinked.length === 0) return;
  for (const { constant, ids } of unlinked) {
    constant.operands = ids.map((id) => find(id) ?? stream.fail(`there is no constant ${id}`));
  }
  const depths = depthsByModule.get(module) ?? new Map<Value, number>();
  depthsByModule.set(module, depths);
  const compounds = unlinked.map(({ constant }) => constant);
  checkNesting<Value>(compounds, operandsOf, depths, 'a constant', () => stream.here());
}
