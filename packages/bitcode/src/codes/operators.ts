/** The operators of `binary` on integers, by number. */
// biome-ignore format: a table
export const integerOperators = [
  'add', 'sub', 'mul', 'udiv', 'sdiv', 'urem', 'srem', 'shl', 'lshr', 'ashr', 'and', 'or', 'xor',
] as const;

/** The operators of `binary` on floats. They share the numbers of the signed operators. */
export const floatOperators = ['fadd', 'fsub', 'fmul', undefined, 'fdiv', undefined, 'frem'] as const;

/** The operators of `cast`, by number. */
// biome-ignore format: a table
export const castOperators = [
  'trunc', 'zext', 'sext', 'fptoui', 'fptosi', 'uitofp', 'sitofp', 'fptrunc', 'fpext', 'ptrtoint', 'inttoptr',
  'bitcast', 'addrspacecast',
] as const;

/** The operators of `atomicrmw`, by number. */
export const atomicOperators = [
  'xchg',
  'add',
  'sub',
  'and',
  'nand',
  'or',
  'xor',
  'max',
  'min',
  'umax',
  'umin',
] as const;

/** The orderings of atomic instructions, by number. */
export const orderings = ['', 'unordered', 'monotonic', 'acquire', 'release', 'acq_rel', 'seq_cst'] as const;

/** The number of the first predicate on integers. Those below it are on floats. */
export const firstIntegerPredicate = 32;

/** The predicates of `fcmp`, by number. */
// biome-ignore format: a table
export const floatPredicates = [
  'false', 'oeq', 'ogt', 'oge', 'olt', 'ole', 'one', 'ord', 'uno', 'ueq', 'ugt', 'uge', 'ult', 'ule', 'une', 'true',
] as const;

/** The predicates of `icmp`, from `firstIntegerPredicate` on. */
export const integerPredicates = ['eq', 'ne', 'ugt', 'uge', 'ult', 'ule', 'sgt', 'sge', 'slt', 'sle'] as const;

/** An operator of `binary`. */
export type BinaryOperator = NonNullable<(typeof integerOperators | typeof floatOperators)[number]>;
/** An operator of `cast`. */
export type CastOperator = (typeof castOperators)[number];
/** A predicate of `fcmp` or `icmp`. */
export type Predicate = (typeof floatPredicates | typeof integerPredicates)[number];

/** The name of a comparison's predicate, if it has one. */
export function predicateName(predicate: number): Predicate | undefined {
  return predicate < firstIntegerPredicate
    ? floatPredicates[predicate]
    : integerPredicates[predicate - firstIntegerPredicate];
}

/** The number of a name in one of these tables, or -1. */
export function numberIn(names: readonly (string | undefined)[], name: string): number {
  return names.indexOf(name);
}

/** The number of a predicate on floats or on integers, or -1. */
export function predicateNumber(name: string, isFloat: boolean): number {
  const index = numberIn(isFloat ? floatPredicates : integerPredicates, name);
  return isFloat || index === -1 ? index : firstIntegerPredicate + index;
}

/** The flags of an operation on floats, from the lowest bit. `fast` stands for them all. */
export const fastMathFlags: readonly string[] = ['fast', 'nnan', 'ninf', 'nsz', 'arcp'];

/** The bits that `fast` sets. */
export const allFastMath = 31;

const wrapFlags = ['nuw', 'nsw'];
const exactFlags = ['exact'];

/** The flags that an operator on integers may have, from the lowest bit. */
export function integerFlagsOf(operator: number): readonly string[] {
  const name = integerOperators[operator];
  if (name === 'add' || name === 'sub' || name === 'mul' || name === 'shl') return wrapFlags;
  return name === 'udiv' || name === 'sdiv' || name === 'lshr' || name === 'ashr' ? exactFlags : [];
}
