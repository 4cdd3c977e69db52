import type { Exact } from './exact';
import type { Opcode } from './opcode';
import type { FunctionType, PointerType, Type } from './type';

/** An integer. LLVM keeps no sign, so the value is sign-extended: `i32 4294967295` and `i1 true` are both -1. */
export interface IntegerConstant {
  kind: 'integer';
  type: Type;
  value: Exact;
}

/** A half, float or double. It is kept as bits, since a `number` loses a NaN's payload. See `floatValue`. */
export interface FloatConstant {
  kind: 'float';
  type: Type;
  bits: Exact;
}

/** `undef`, or the zero of a pointer or an aggregate. Zero integers and floats are ordinary constants. */
export interface BlankConstant {
  kind: 'undef' | 'zero';
  type: Type;
}

/** A struct, array or vector of other constants. */
export interface AggregateConstant {
  kind: 'aggregate';
  type: Type;
  operands: Value[];
}

/** An array or vector of plain numbers, each given by its bits, with no sign. */
export interface DataConstant {
  kind: 'data';
  type: Type;
  elements: Exact[];
}

/** An operation on constants. `details` is that of the instruction with the same opcode. */
export interface ExpressionConstant {
  kind: 'expression';
  type: Type;
  opcode: Opcode;
  details: number;
  operands: Value[];
}

/** An attribute: a keyword such as `nounwind` or `align` with its number, or a quoted name with its text. */
export interface Attribute {
  name: string;
  isQuoted: boolean;
  value: Exact | string | undefined;
}

/** The attributes of a function or a call. */
export interface AttributeList {
  function: Attribute[];
  result: Attribute[];
  /** By the parameter's index. */
  parameters: Map<number, Attribute[]>;
}

/** A group of globals that a linker keeps or drops together. */
export interface Comdat {
  name: string;
  selection: string;
}

/** What every global has. Keywords are spelt as in LLVM IR, and are empty where it prints none. */
export interface GlobalProperties {
  /** Empty for a global that goes by number. */
  name: string;
  type: PointerType;
  linkage: string;
  visibility: string;
  storageClass: string;
  threadLocal: string;
  hasUnnamedAddress: boolean;
  /** In bytes, or 0 when none is stated. */
  alignment: number;
  section: string | undefined;
  comdat: Comdat | undefined;
}

/** A global variable. What it holds has the type `type.element`. */
export interface GlobalVariable extends GlobalProperties {
  kind: 'variable';
  isConstant: boolean;
  isExternallyInitialized: boolean;
  initializer: Value | undefined;
}

/** A function. `readBody` decodes its instructions. */
export interface GlobalFunction extends GlobalProperties {
  kind: 'function';
  signature: FunctionType;
  callingConvention: number;
  attributes: AttributeList | undefined;
  /** The bit at which the body starts. Undefined for a declaration. */
  bodyOffset: number | undefined;
}

/** Another name for a global. */
export interface GlobalAlias extends GlobalProperties {
  kind: 'alias';
  initializer: Value | undefined;
}

/** Whatever goes by `@name`. */
export type Global = GlobalVariable | GlobalFunction | GlobalAlias;

/** A global or a constant. Constants form no cycle, and nest no deeper than `limits.nesting`. */
export type Value =
  Global | IntegerConstant | FloatConstant | BlankConstant | AggregateConstant | DataConstant | ExpressionConstant;

/** Whether a value goes by `@name`. */
export function isGlobal(value: Value): value is Global {
  return value.kind === 'function' || value.kind === 'variable' || value.kind === 'alias';
}
