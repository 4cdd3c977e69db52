import type { OpcodeName } from './opcodes';

/** One index of a register: a number, plus the value of another operand where it is computed. */
export interface OperandIndex {
  value: number;
  relative?: Operand;
}

/** A register or a literal. */
export interface Operand {
  /** An `OperandType`. */
  type: number;
  /** 0, 1 or 4. */
  componentCount: number;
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
}

/** An instruction, a declaration or a block of custom data. */
export interface Instruction {
  opcode: number;
  /** `unknown` for an opcode that the table lacks. All its words are then in `words`. */
  name: OpcodeName | 'unknown';
  /** Bytes from the start of the file. */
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
  /** A `ComponentReturnType` for each component of that resource, or of the one that is being declared. */
  returnTypes?: number[];
  /** The text of `printf` and `errorf`, whose arguments are the operands. */
  message?: { isError: boolean; text: string };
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
}
