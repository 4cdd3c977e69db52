import { printType } from '@dxcontainer/ir-text';
import {
  allFastMath,
  castOperators,
  fastMathFlags,
  floatOperators,
  floatPredicates,
  integerFlagsOf,
  integerOperators,
  integerPredicates,
  predicateNumber,
} from '../codes/operators';
import { type Opcode, opcodes } from '../model/opcode';
import { isFloatType, scalarOf, type Type } from '../model/type';
import type { Scanner } from './scanner';

/** What the first word of an instruction or a constant expression says. */
export interface Operator {
  word: string;
  opcode: Opcode;
  number: number;
  isOnFloats: boolean;
  /** The flags that may follow the word, from the lowest bit. */
  flags: readonly string[];
}

function describeOperators(): Map<string, Operator> {
  const operators = new Map<string, Operator>();
  const add = (word: string | undefined, opcode: Opcode, number = 0, flags: readonly string[] = []): void => {
    if (word !== undefined) operators.set(word, { word, opcode, number, isOnFloats: flags === fastMathFlags, flags });
  };
  for (const opcode of opcodes)
    if (opcode !== 'binary' && opcode !== 'compare' && opcode !== 'cast') add(opcode, opcode);
  for (const [number, word] of integerOperators.entries()) add(word, 'binary', number, integerFlagsOf(number));
  for (const [number, word] of floatOperators.entries()) add(word, 'binary', number, fastMathFlags);
  for (const [number, word] of castOperators.entries()) add(word, 'cast', number);
  add('icmp', 'compare');
  add('fcmp', 'compare', 0, fastMathFlags);
  return operators;
}

/** By the word that starts an instruction. */
export const operators = /* @__PURE__ */ describeOperators();

/** The flags and the predicate after an operator, as `Opcode` lays them out. */
export function parseDetails(scanner: Scanner, { opcode, number, isOnFloats, flags }: Operator): number {
  let bits = 0;
  for (let bit = 0; bit < flags.length && bits !== allFastMath; bit++) {
    if (!scanner.acceptWord(flags[bit])) continue;
    bits |= isOnFloats && bit === 0 ? allFastMath : 1 << bit;
    // Flags may come in any order.
    bit = -1;
  }
  if (opcode === 'getelementptr') return Number(scanner.acceptWord('inbounds'));
  if (opcode !== 'compare') return number | (bits << 8);
  const predicate = predicateNumber(scanner.peekWord(), isOnFloats);
  if (predicate === -1) scanner.expected(`one of ${(isOnFloats ? floatPredicates : integerPredicates).join(', ')}`);
  scanner.takeWord();
  return predicate | (bits << 8);
}

/** Bitcode has one number for `add` and `fadd`, so the wrong one of them would pass unnoticed. */
export function checkBinary(scanner: Scanner, { word, opcode, isOnFloats }: Operator, type: Type, at: number): void {
  if (opcode === 'binary' && isOnFloats !== isFloatType(scalarOf(type)))
    scanner.fail('ir-type', `${word} works on ${isOnFloats ? 'floats' : 'integers'}, not on ${printType(type)}`, at);
}

/** `load` and `getelementptr` state the type that their pointer points to. */
export function checkPointee(scanner: Scanner, stated: Type, pointer: Type, at: number): void {
  const scalar = scalarOf(pointer);
  if (scalar.kind === 'pointer' && scalar.element !== stated)
    scanner.fail('ir-type', `the pointer points to ${printType(scalar.element)}, not to ${printType(stated)}`, at);
}
