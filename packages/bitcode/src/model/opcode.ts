import { atomicOperators, castOperators, floatOperators, integerOperators, predicateName } from '../codes/operators';
import { isFloatType, scalarOf, type Type } from './type';

/**
 * A family of instructions. Operands are value numbers, but where this table says otherwise.
 *
 * | opcode | operands | details |
 * | --- | --- | --- |
 * | `call` | attribute list (from 1; 0 for none), callee, arguments | calling convention << 2, musttail << 1, tail |
 * | `binary`, `compare` | left, right | flags << 8, operator or predicate |
 * | `cast` | value | operator |
 * | `getelementptr` | pointer, indexes | inbounds |
 * | `select` | condition, if true, if false | |
 * | `extractelement`, `insertelement`, `shufflevector` | as printed | |
 * | `extractvalue`, `insertvalue` | aggregate, (value), plain indexes | |
 * | `phi` | pairs of value and block | |
 * | `alloca`, `load`, `store`, `cmpxchg`, `atomicrmw`, `fence` | as printed | see `MemoryDetail` |
 * | `ret`, `unreachable` | the value, if any | |
 * | `br` | block; or condition, block, block | |
 * | `switch` | condition, default block, pairs of value and block | |
 *
 * An argument of type `metadata` is a metadata number. See `metadataOf`.
 */
export type Opcode = (typeof opcodes)[number];

/** Every opcode. */
// biome-ignore format: a table
export const opcodes = [
  'call', 'binary', 'compare', 'cast', 'getelementptr', 'select', 'extractelement', 'insertelement', 'shufflevector',
  'extractvalue', 'insertvalue', 'phi', 'alloca', 'load', 'store', 'cmpxchg', 'atomicrmw', 'fence', 'ret', 'unreachable',
  'br', 'switch',
] as const;

/** A small number for each, to make keys of. */
export const opcodeNumbers: ReadonlyMap<Opcode, number> = /* @__PURE__ */ new Map(
  opcodes.map((opcode, number) => [opcode, number]),
);

/** The bit at which each field starts in the details of a memory instruction. */
export const MemoryDetail = {
  /** Five bits: one more than the logarithm of the alignment, or the operator of an `atomicrmw`. */
  Alignment: 0,
  /** Also marks `inalloca`. */
  Volatile: 5,
  Weak: 6,
  SingleThread: 7,
  Ordering: 8,
  FailureOrdering: 11,
} as const;

/** The bits below the calling convention in the details of a call. */
export const CallDetail = { Tail: 1, MustTail: 2 } as const;

/** The details of a call. */
export function callDetails(convention: number, tail = 0): number {
  return (convention << 2) | tail;
}

/** The bytes of an alignment, which is stored as one more than its logarithm. 0 means that none is stated. */
export function alignmentOf(encoded: number): number {
  return encoded === 0 ? 0 : 2 ** (encoded - 1);
}

/** The reverse of `alignmentOf`. */
export function encodeAlignment(bytes: number): number {
  return 32 - Math.clz32(bytes);
}

/**
 * What tells an operation from the others of its opcode: an operator such as `fmul`, `zext` or `umax`, or a predicate
 * such as `ult`. For any other opcode it is the opcode itself. `type` is that of the result.
 */
export function operatorOf({ opcode, details, type }: { opcode: Opcode; details: number; type: Type }): string {
  if (opcode === 'binary')
    return (isFloatType(scalarOf(type)) && floatOperators[details & 0xff]) || integerOperators[details & 0xff];
  if (opcode === 'compare') return predicateName(details & 0xff) ?? opcode;
  if (opcode === 'cast') return castOperators[details];
  return opcode === 'atomicrmw' ? atomicOperators[details & 31] : opcode;
}

/** Whether an instruction is the last of its block. */
export function endsBlock(opcode: Opcode): boolean {
  return opcode === 'br' || opcode === 'switch' || opcode === 'ret' || opcode === 'unreachable';
}

/** How many of an instruction's operands come before its plain indexes, which are no values. */
export function valueOperandCount(opcode: Opcode, count: number): number {
  if (opcode === 'extractvalue') return 1;
  return opcode === 'insertvalue' ? 2 : count;
}
