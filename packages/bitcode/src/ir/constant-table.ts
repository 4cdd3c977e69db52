import { DxError } from '@dxcontainer/format';
import { printType } from '@dxcontainer/ir-text';
import { type Exact, exact, signExtend } from '../model/exact';
import { bitsOfFloat } from '../model/floats';
import { isFloatType, memberCount, memberType, type Type } from '../model/type';
import type { TypeTable } from '../model/type-table';
import type { ExpressionConstant, FloatConstant, IntegerConstant, Value } from '../model/value';

function refuse(type: Type, what: string): never {
  throw new DxError('ir-type', `a constant of type ${printType(type)} cannot be ${what}`);
}

/** Whether a constant is the zero of its type. Negative zero is not. */
export function isZero(value: Value): boolean {
  if (value.kind === 'integer') return value.value === 0;
  return value.kind === 'float' ? value.bits === 0 : value.kind === 'zero';
}

/** The types whose arrays and vectors LLVM 3.7 stores as plain numbers. */
function isDataElement(type: Type): boolean {
  if (type.kind === 'integer') return type.width === 8 || type.width === 16 || type.width === 32 || type.width === 64;
  return type.kind === 'float' || type.kind === 'double';
}

function unsignedBits(value: IntegerConstant | FloatConstant): Exact {
  if (value.kind === 'float') return value.bits;
  return value.value >= 0 || value.type.kind !== 'integer'
    ? value.value
    : exact(BigInt.asUintN(value.type.width, BigInt(value.value)));
}

/**
 * The constants of one module. It makes each constant once, in the form that LLVM gives it, so that two constants are
 * equal only if they are the same object.
 */
export class ConstantTable {
  /** By `Type.id`, then by the constant's number or by a description of its parts. */
  private readonly byType: Map<Exact | string, Value>[] = [];
  /** A number for each part of a larger constant, for those descriptions. */
  private readonly serials = new Map<Value, number>();
  /** What `intern` gave for each larger constant, which keeps it from visiting shared parts again. */
  private readonly interned = new Map<Value, Value>();

  constructor(private readonly types: TypeTable) {}

  /** An integer. A value that is too large for the type keeps its low bits, so `4294967295` and `-1` are one `i32`. */
  integer(type: Type, value: Exact): IntegerConstant {
    if (type.kind !== 'integer' || (typeof value === 'number' && !Number.isInteger(value))) refuse(type, `${value}`);
    const signed = signExtend(value, type.width);
    const known = this.of(type);
    return (known.get(signed) as IntegerConstant) ?? this.add(known, signed, { kind: 'integer', type, value: signed });
  }

  /** An `i32`, which most integers of a shader are. */
  i32(value: number): IntegerConstant {
    return this.integer(this.types.integer(32), value);
  }

  /** An `i1`. */
  boolean(value: boolean): IntegerConstant {
    return this.integer(this.types.integer(1), value ? 1 : 0);
  }

  /** The half, float or double that is nearest to a number. */
  float(type: Type, value: number): FloatConstant {
    return this.floatOfBits(type, bitsOfFloat(type, value));
  }

  /** The half, float or double that has these bits. */
  floatOfBits(type: Type, bits: Exact): FloatConstant {
    if (!isFloatType(type)) refuse(type, 'a float');
    const key = typeof bits === 'bigint' ? exact(bits) : bits;
    const known = this.of(type);
    return (known.get(key) as FloatConstant) ?? this.add(known, key, { kind: 'float', type, bits: key });
  }

  undef(type: Type): Value {
    return this.once('undef', { kind: 'undef', type });
  }

  /** 0, `null` or `zeroinitializer`. */
  zero(type: Type): Value {
    if (type.kind === 'integer') return this.integer(type, 0);
    return isFloatType(type) ? this.floatOfBits(type, 0) : this.once('zero', { kind: 'zero', type });
  }

  /** A struct, an array or a vector. */
  aggregate(type: Type, members: readonly Value[]): Value {
    if (memberCount(type) !== members.length) refuse(type, `a list of ${members.length}`);
    const operands = members.map((member) => this.intern(member));
    const misfit = operands.find((operand, index) => operand.type !== memberType(type, index));
    if (misfit !== undefined)
      refuse(type, `a list with ${printType(misfit.type)} at index ${operands.indexOf(misfit)}`);
    if (operands.every(isZero)) return this.zero(type);
    if (operands.every(({ kind }) => kind === 'undef')) return this.undef(type);
    const isData = type.kind !== 'struct' && isDataElement(operands[0].type);
    if (isData && operands.every((operand) => operand.kind === 'integer' || operand.kind === 'float'))
      return this.data(type, operands.map(unsignedBits));
    return this.once(`{${this.describe(operands)}`, { kind: 'aggregate', type, operands });
  }

  /** An array or a vector of numbers, each given by its bits, with no sign. */
  data(type: Type, elements: Exact[]): Value {
    if (memberCount(type) !== elements.length || type.kind === 'struct') refuse(type, `${elements.length} numbers`);
    if (elements.every((bits) => bits === 0)) return this.zero(type);
    return this.once(`[${elements.join()}`, { kind: 'data', type, elements });
  }

  /** The table's own object for a constant. A global is returned as it is. */
  intern(value: Value): Value {
    switch (value.kind) {
      case 'integer':
        return this.integer(value.type, value.value);
      case 'float':
        return this.floatOfBits(value.type, value.bits);
      case 'undef':
        return this.undef(value.type);
      case 'zero':
        return this.zero(value.type);
      case 'data':
        return this.interned.get(value) ?? this.remember(value, this.data(value.type, value.elements));
      case 'aggregate':
        return this.interned.get(value) ?? this.remember(value, this.aggregate(value.type, value.operands));
      case 'expression':
        return this.interned.get(value) ?? this.remember(value, this.expression(value));
      default:
        return value;
    }
  }

  /** The member at an index of a constant struct, array or vector, in whichever form that is stored. */
  member(value: Value, index: number): Value | undefined {
    const type = index < memberCount(value.type) ? memberType(value.type, index) : undefined;
    if (type === undefined) return undefined;
    if (value.kind === 'aggregate') return this.intern(value.operands[index]);
    if (value.kind === 'zero' || value.kind === 'undef') return this[value.kind](type);
    if (value.kind !== 'data') return undefined;
    const bits = value.elements[index];
    return type.kind === 'integer' ? this.integer(type, bits) : this.floatOfBits(type, bits);
  }

  private expression(value: ExpressionConstant): Value {
    const operands = value.operands.map((operand) => this.intern(operand));
    return this.once(`${value.opcode} ${value.details}${this.describe(operands)}`, { ...value, operands });
  }

  private describe(operands: readonly Value[]): string {
    const { serials } = this;
    let text = '';
    for (const operand of operands) {
      if (!serials.has(operand)) serials.set(operand, serials.size);
      text += `,${serials.get(operand)}`;
    }
    return text;
  }

  private remember(value: Value, own: Value): Value {
    this.interned.set(value, own).set(own, own);
    return own;
  }

  private of(type: Type): Map<Exact | string, Value> {
    const id = this.types.idOf(type);
    this.byType[id] ??= new Map();
    return this.byType[id];
  }

  private add<T extends Value>(known: Map<Exact | string, Value>, key: Exact | string, value: T): T {
    known.set(key, value);
    return value;
  }

  private once(key: string, value: Value): Value {
    const known = this.of(value.type);
    return known.get(key) ?? this.add(known, key, value);
  }
}
