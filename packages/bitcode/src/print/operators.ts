import type { Opcode } from '../model/body';
import {
  castOperators,
  firstIntegerPredicate,
  floatOperators,
  integerOperators,
  predicateName,
} from '../model/operators';
import { isFloatType, scalarOf, type Type } from '../model/type';
import { Token } from './tokens';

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

/** The words that start an instruction or a constant expression of this result type, such as `fadd fast`. */
export function printOperator(opcode: Opcode, details: number, type: Type): string {
  if (opcode === 'binary') return printBinary(details & 0xff, details >> 8, isFloatType(scalarOf(type)));
  if (opcode === 'compare') {
    const predicate = details & 0xff;
    const kind = predicate < firstIntegerPredicate ? `fcmp${printFastMath(details >> 8)}` : 'icmp';
    return `${kind} ${predicateName(predicate)}`;
  }
  if (opcode === 'cast') return castOperators[details];
  return opcode === 'getelementptr' && details === 1 ? 'getelementptr inbounds' : opcode;
}

const arithmeticTokens = /* @__PURE__ */ new Map<number, Token>();

/** Those words for a binary operation or a comparison, which most instructions are. */
export function arithmeticToken(opcode: 'binary' | 'compare', details: number, type: Type): Token {
  const key = 3 * details + (opcode === 'compare' ? 2 : isFloatType(scalarOf(type)) ? 1 : 0);
  let token = arithmeticTokens.get(key);
  if (token === undefined) {
    token = new Token(printOperator(opcode, details, type));
    arithmeticTokens.set(key, token);
  }
  return token;
}
