import type { OpcodeName } from './opcode-table';

/** One index of a register: a number, plus the value of another operand where it is computed. */
export interface OperandIndex {
  value: number;
  relative?: Operand;
  /** Set when a `value` of 0 is stored beside `relative`. FXC leaves it out. */
  storesZero?: boolean;
  /** The upper half of an index that is stored in 64 bits. FXC writes none. */
  highWord?: number;
}

/** How an operand of four components picks among them: a write mask, a swizzle of four, or a single one. */
export type Selection = 'mask' | 'swizzle' | 'select';

/**
 * Words that say what the model's fields say, but not as FXC would write it: in another order, or with unknown bits.
 * They are written for as long as the fields would give `usual`, so an edit of those fields wins over them.
 */
export interface StoredWords {
  stored: readonly number[];
  usual: readonly number[];
}

/** What no field of the model holds. FXC's own programs have none of it. */
export interface Unusual {
  /** The bits of the first token that belong to no field. */
  bits?: number;
  /** The tokens that extend the first one. */
  extensions?: StoredWords;
  /** The upper half of a declaration's token of return types. */
  returnTypeBits?: number;
  /** The ID, format, length and text of a `printf` or `errorf`. */
  message?: StoredWords;
}

/** A register or a literal. */
export interface Operand {
  /** An `OperandType`. */
  type: number;
  /** 0, 1 or 4. */
  componentCount: number;
  /** What `components` is. It counts only when `componentCount` is 4. A literal of four has an empty mask. */
  selection: Selection;
  /** A write mask, a swizzle or one component, as letters of `xyzw`. Empty when the operand picks none. */
  components: string;
  indices: readonly OperandIndex[];
  /** The bits of a literal. A double is two words, the low one first. */
  words: readonly number[];
  negate: boolean;
  absolute: boolean;
  /** A `MinPrecision`. */
  minPrecision: number;
  nonUniform: boolean;
  unusual?: Unusual;
}

/** An instruction, a declaration or a block of custom data. */
export interface Instruction {
  /** The number that goes with `name`. The writer goes by the name. */
  opcode: number;
  /** `unknown` for an opcode that the table lacks. All its words are then in `words`. */
  name: OpcodeName | 'unknown';
  /** Bytes from the start of the file that it was read from. The writer ignores it, and `size`. */
  offset: number;
  /** In bytes. */
  size: number;
  /** The opcode's own setting, such as 1 for `if_nz`. `opcodeInfo(opcode).modeKind` says what it means. */
  mode: number;
  /** Of a resource declaration: the sample count for `dcl_resource`, and `UavFlag` bits for a UAV. */
  flags: number;
  saturate: boolean;
  /** A bit for each component that is precise, `x` the lowest. */
  precise: number;
  operands: readonly Operand[];
  /** The words that are no operand: counts, strides, spaces, system values, custom data, the method of `fcall`. */
  words: readonly number[];
  /** Texel offsets in u, v and w. */
  offsets?: number[];
  /** What the instruction repeats of its resource's declaration, from Shader Model 5.0 on. */
  resource?: { dimension: number; stride: number };
  /** A `ResourceReturnType` for each component of that resource, or of the one that is being declared. */
  returnTypes?: number[];
  /** The text of `printf` and `errorf`, whose arguments are the operands. */
  message?: { isError: boolean; text: string };
  unusual?: Unusual;
}

/** The shader model and stage of a program. */
export interface Sm5Version {
  majorVersion: number;
  minorVersion: number;
  /** A `ShaderKind`. */
  shaderKind: number;
}

/** The content of a SHDR or SHEX part. */
export interface Sm5Program extends Sm5Version {
  /** Declarations too, in the order of the file. */
  instructions: Instruction[];
  /** The byte of the header that has no meaning, where it is not 0. */
  unused?: number;
  /** Bytes of the part past the size that its header states. */
  trailingBytes?: Uint8Array;
}
