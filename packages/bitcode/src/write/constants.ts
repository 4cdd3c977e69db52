import type { BitstreamWriter } from '../bitstream/writer';
import { ConstantCode } from '../codes/records';
import { isZero } from '../ir/constant-table';
import { memberType, scalarOf, type Type } from '../model/type';
import type { DataConstant, ExpressionConstant, IntegerConstant, Value } from '../model/value';
import type { TypeNumbering } from './types';
import type { ValueNumbering } from './values';

// Each function here adds the fields of a record, and returns its code.

function addInteger(writer: BitstreamWriter, { type, value }: IntegerConstant): number {
  const width = type.kind === 'integer' ? type.width : 0;
  if (width <= 64) {
    writer.addSigned(value);
    return ConstantCode.Integer;
  }
  for (let rest = BigInt.asUintN(width, BigInt(value)); rest > 0n; rest >>= 64n)
    writer.addSigned(BigInt.asIntN(64, rest));
  return ConstantCode.WideInteger;
}

function addData(writer: BitstreamWriter, { type, elements }: DataConstant): number {
  const element = memberType(type, 0);
  const isString = type.kind === 'array' && element?.kind === 'integer' && element.width === 8;
  const isTerminated = isString && elements.indexOf(0) === elements.length - 1;
  for (const bits of isTerminated ? elements.slice(0, -1) : elements) writer.addWide(bits);
  if (!isString) return ConstantCode.Data;
  return isTerminated ? ConstantCode.TerminatedString : ConstantCode.String;
}

function addExpression(
  writer: BitstreamWriter,
  types: TypeNumbering,
  values: ValueNumbering,
  { opcode, details, type, operands }: ExpressionConstant,
): number {
  /** Adds the operands, with the type before those at these indexes. */
  const addOperands = (...typed: number[]): void => {
    for (const [index, operand] of operands.entries()) {
      if (opcode === 'getelementptr' || typed.includes(index)) writer.add(types.of(operand.type));
      writer.add(values.of(operand));
    }
  };
  switch (opcode) {
    case 'cast':
      writer.add(details);
      addOperands(0);
      return ConstantCode.Cast;
    case 'binary':
      writer.add(details & 0xff);
      addOperands();
      if (details >> 8 !== 0) writer.add(details >> 8);
      return ConstantCode.Binary;
    case 'compare':
      addOperands(0);
      writer.add(details & 0xff);
      return ConstantCode.Compare;
    case 'getelementptr': {
      const base = scalarOf(operands[0].type);
      writer.add(types.of(base.kind === 'pointer' ? base.element : base));
      addOperands();
      return details === 1 ? ConstantCode.InBoundsElementPointer : ConstantCode.ElementPointer;
    }
    case 'extractelement':
      addOperands(0, 1);
      return ConstantCode.ExtractElement;
    case 'insertelement':
      addOperands(2);
      return ConstantCode.InsertElement;
    case 'shufflevector':
      addOperands(type === operands[0].type ? -1 : 0);
      return type === operands[0].type ? ConstantCode.Shuffle : ConstantCode.ResizingShuffle;
    default:
      addOperands();
      return ConstantCode.Select;
  }
}

function addConstant(writer: BitstreamWriter, types: TypeNumbering, values: ValueNumbering, value: Value): number {
  if (isZero(value)) return ConstantCode.Zero;
  switch (value.kind) {
    case 'integer':
      return addInteger(writer, value);
    case 'float':
      writer.addWide(value.bits);
      return ConstantCode.Float;
    case 'data':
      return addData(writer, value);
    case 'aggregate':
      for (const operand of value.operands) writer.add(values.of(operand));
      return ConstantCode.Aggregate;
    case 'expression':
      return addExpression(writer, types, values, value);
    default:
      return ConstantCode.Undef;
  }
}

/** Writes the records of a block of constants. */
export function writeConstants(writer: BitstreamWriter, types: TypeNumbering, values: ValueNumbering): void {
  let type: Type | undefined;
  for (const value of values.constants) {
    if (value.type !== type) writer.record(ConstantCode.SetType, types.of(value.type));
    type = value.type;
    writer.emit(addConstant(writer, types, values, value));
  }
}
