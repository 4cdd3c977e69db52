import { DxError } from '@dxcontainer/format';

// The bit fields of every token, for the reader and the writer. The layouts are those of Microsoft's
// d3d12TokenizedProgramFormat.hpp.

/** Some bits of a 32-bit token. */
export class BitField {
  /** The largest value. */
  readonly max: number;
  /** The field's bits, in their place. */
  readonly mask: number;

  constructor(
    readonly name: string,
    readonly shift: number,
    readonly bits: number,
  ) {
    this.max = 2 ** bits - 1;
    this.mask = this.max << shift;
  }

  get(token: number): number {
    return (token >>> this.shift) & this.max;
  }

  getSigned(token: number): number {
    return (token << (32 - this.shift - this.bits)) >> (32 - this.bits);
  }

  /** The value in its place, to be joined with other fields by `|`. */
  put(value: number): number {
    if ((value & this.max) !== value) this.refuse(value);
    return value << this.shift;
  }

  putSigned(value: number): number {
    const bits = (value & this.max) << this.shift;
    if (this.getSigned(bits) !== value) this.refuse(value);
    return bits;
  }

  private refuse(value: number): never {
    throw new DxError('value-range', `the ${this.name} has ${this.bits} bits, and cannot be ${value}`);
  }
}

const field = (name: string, shift: number, bits: number): BitField => new BitField(name, shift, bits);
const fields = (name: string, shift: number, bits: number, count: number): BitField[] =>
  Array.from({ length: count }, (_, index) => field(name, shift + index * bits, bits));

/** Stands for a field that a token lacks. It is always 0. */
export const noField = field('setting of this opcode', 0, 0);

/** In any token: whether another token follows that extends it. */
export const extended = field('extension mark', 31, 1);

/** The first token of an instruction. */
export const opcodeToken = {
  opcode: field('opcode', 0, 11),
  saturate: field('saturation', 13, 1),
  /** Of a declaration: a sample count, or `UavFlag` bits. */
  flags: field('sample count', 16, 8),
  precise: field('precise mask', 19, 4),
  /** In words. */
  length: field('length of an instruction', 24, 7),
};

/** The setting that an opcode token holds, of which each opcode has at most one. */
export const modeFields = {
  count: field('count of control points', 11, 6),
  dataClass: field('class of custom data', 11, 21),
  dimension: field('dimension', 11, 5),
  domain: field('domain', 11, 2),
  globalFlags: field('set of global flags', 11, 13),
  indexing: field('kind of indexing', 11, 1),
  infoType: field('result type', 11, 2),
  interpolation: field('interpolation mode', 11, 4),
  partitioning: field('partitioning', 11, 3),
  primitive: field('primitive', 11, 6),
  sampleInfoType: field('result type', 11, 2),
  samplerMode: field('sampler mode', 11, 4),
  syncFlags: field('set of sync flags', 11, 4),
  tessellatorOutput: field('output primitive', 11, 3),
  test: field('test', 18, 1),
  topology: field('topology', 11, 7),
};

/** What the `mode` of an instruction means. */
export type ModeKind = keyof typeof modeFields;

/** What a token that extends an opcode token holds. */
export const OpcodeExtension = { offsets: 1, resource: 2, returnTypes: 3 } as const;

/** A token that extends an opcode token. Its kind says which of the other fields it has. */
export const opcodeExtension = {
  kind: field('kind of extension', 0, 6),
  offsets: fields('texel offset', 9, 4, 3),
  dimension: field('dimension', 6, 5),
  stride: field('stride', 11, 12),
  returnTypes: fields('return type', 6, 4, 4),
};

/** The token after the register of a typed resource's declaration. */
export const returnTypeToken = { types: fields('return type', 0, 4, 4), reserved: field('reserved half', 16, 16) };

/** The token after the register of a system value's declaration. */
export const nameToken = { systemValue: field('system value', 0, 16) };

/** The third word of `dcl_interface`. */
export const interfaceToken = { tableCount: field('count of tables', 0, 16), elements: field('array length', 16, 16) };

/** The first token of an operand. */
export const operandToken = {
  /** An index into `componentCounts`. */
  componentCount: field('count of components', 0, 2),
  /** An index into `selections`. One of the next three fields goes with it. */
  selection: field('way of picking components', 2, 2),
  mask: field('mask', 4, 4),
  swizzle: field('swizzle', 4, 8),
  select: field('component', 4, 2),
  type: field('register type', 12, 8),
  indexCount: field('count of indices', 20, 2),
  indexForms: fields('form of an index', 22, 3, 3),
};

/** The counts of components that an operand token can state. */
export const componentCounts = [0, 1, 4] as const;

/** The ways in which an operand of four components picks among them. */
export const selections = ['mask', 'swizzle', 'select'] as const;

/** What follows an operand token for one index. */
export const IndexForm = { word: 0, twoWords: 1, relative: 2, wordPlusRelative: 3, twoWordsPlusRelative: 4 } as const;

/** The one kind of token that extends an operand token. */
export const modifiersKind = 1;

/** A token that extends an operand token. */
export const operandExtension = {
  kind: opcodeExtension.kind,
  negate: field('negation', 6, 1),
  absolute: field('absolute value', 7, 1),
  minPrecision: field('minimum precision', 14, 3),
  nonUniform: field('non-uniform mark', 17, 1),
};

/** The first word of a `printf` or `errorf` block. */
export const MessageId = { message: 0x00200102, error: 0x00200103 } as const;

/** The second word of such a block, when its text is a format for its operands. */
export const printfFormat = 1;
