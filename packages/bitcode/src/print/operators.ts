import type { Opcode } from '../model/body';
import {
  castOperators,
  firstIntegerPredicate,
  floatOperators,
  integerOperators,
  predicateName,
} from '../model/operators';
import { isFloatType, scalarOf, type Type } from '../model/type';

const flagWords = (flags: number, words: string[]): string => words.filter((_, bit) => (flags >> bit) & 1).join('');

function printFastMath(flags: number): string {
  return flags & 1 ? ' fast' : flagWords(flags >> 1, [' nnan', ' ninf', ' nsz', ' arcp']);
}

function printBinary(operator: number, flags: number, isFloat: boolean): string {
  if (isFloat) return (floatOperators[operator] ?? integerOperators[operator]) + printFastMath(flags);
  const name = integerOperators[operator];
  if (/^(?:add|sub|mul|shl)$/.test(name)) return name + flagWords(flags, [' nuw', ' nsw']);
  return /div|shr/.test(name) ? name + flagWords(flags, [' exact']) : name;
}

const binaryWords = new Map<number, string>();
const compareWords = new Map<number, string>();

/** The words that start an instruction or a constant expression of this result type, such as `fadd fast`. */
export function printOperator(opcode: Opcode, details: number, type: Type): string {
  if (opcode === 'binary') {
    const isFloat = isFloatType(scalarOf(type));
    const key = 2 * details + (isFloat ? 1 : 0);
    let words = binaryWords.get(key);
    if (words === undefined) {
      words = printBinary(details & 0xff, details >> 8, isFloat);
      binaryWords.set(key, words);
    }
    return words;
  }
  if (opcode === 'compare') {
    const predicate = details & 0xff;
    if (!compareWords.has(details)) {
      const kind = predicate < firstIntegerPredicate ? `fcmp${printFastMath(details >> 8)}` : 'icmp';
      compareWords.set(details, `${kind} ${predicateName(predicate)}`);
    }
    return compareWords.get(details) ?? '';
  }
  if (opcode === 'cast') return castOperators[details];
  return opcode === 'getelementptr' && details === 1 ? 'getelementptr inbounds' : opcode;
}
