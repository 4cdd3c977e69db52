import { fastMathFlags, firstIntegerPredicate, integerFlagsOf } from '../codes/operators';
import { type Opcode, operatorOf } from '../model/opcode';
import { isFloatType, scalarOf, type Type } from '../model/type';
import { Token } from './tokens';

const flagWords = (flags: number, words: readonly string[]): string =>
  words.map((word, bit) => ((flags >> bit) & 1 ? ` ${word}` : '')).join('');

function printFastMath(flags: number): string {
  return flagWords(flags & 1 ? 1 : flags, fastMathFlags);
}

/** The words that start an instruction or a constant expression of this result type, such as `fadd fast`. */
export function printOperator(opcode: Opcode, details: number, type: Type): string {
  const operator = operatorOf({ opcode, details, type });
  const [number, flags] = [details & 0xff, details >> 8];
  if (opcode === 'binary')
    return operator + (isFloatType(scalarOf(type)) ? printFastMath(flags) : flagWords(flags, integerFlagsOf(number)));
  if (opcode === 'compare')
    return `${number < firstIntegerPredicate ? `fcmp${printFastMath(flags)}` : 'icmp'} ${operator}`;
  if (opcode === 'cast') return operator;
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
