import type { TextError } from '../source';
import { closingOf, errorAt, limitAt, type Token } from './tokens';

type Operator = [precedence: number, apply: (left: bigint, right: bigint) => bigint | boolean];

// Dividing by zero is allowed in a branch that is not taken, so here it gives 0.
const operators = new Map<string, Operator>([
  ['||', [1, (left, right) => left !== 0n || right !== 0n]],
  ['&&', [2, (left, right) => left !== 0n && right !== 0n]],
  ['|', [3, (left, right) => left | right]],
  ['^', [4, (left, right) => left ^ right]],
  ['&', [5, (left, right) => left & right]],
  ['==', [6, (left, right) => left === right]],
  ['!=', [6, (left, right) => left !== right]],
  ['<', [7, (left, right) => left < right]],
  ['>', [7, (left, right) => left > right]],
  ['<=', [7, (left, right) => left <= right]],
  ['>=', [7, (left, right) => left >= right]],
  ['<<', [8, (left, right) => left << (right & 63n)]],
  ['>>', [8, (left, right) => left >> (right & 63n)]],
  ['+', [9, (left, right) => left + right]],
  ['-', [9, (left, right) => left - right]],
  ['*', [10, (left, right) => left * right]],
  ['/', [10, (left, right) => right !== 0n && left / right]],
  ['%', [10, (left, right) => right !== 0n && left % right]],
]);

function parseInteger(token: Token): bigint {
  const match = /^(?:(0x[\da-f]{1,16}|0b[01]{1,64}|[1-9]\d{0,19})|(0[0-7]{0,22}))[ul]{0,3}$/i.exec(token.text);
  if (match === null) throw errorAt(token, 'a condition takes only whole numbers');
  return BigInt(match[1] ?? `0o${match[2]}`);
}

/** Whether a condition holds, and why that may not be so for the compiler. */
export interface Outcome {
  holds: boolean;
  doubt?: TextError;
}

interface Value {
  number: bigint;
  doubt?: TextError;
}

const unaryOperators = new Map<string, (operand: bigint) => bigint>([
  ['!', (operand) => BigInt(operand === 0n)],
  ['-', (operand) => -operand],
  ['~', (operand) => ~operand],
  ['+', (operand) => operand],
]);

/** Whether one operand settles `&&` or `||` for certain, whatever the other is. */
function settles(operator: string, { number, doubt }: Value): boolean {
  return doubt === undefined && operator === (number === 0n ? '&&' : '||');
}

/** Works out a condition whose macros are expanded. A name that is left counts as 0, with the doubt of `doubtAbout`. */
export function evaluate(
  directive: Token,
  expanded: Token[],
  doubtAbout?: (name: Token) => TextError | undefined,
): Outcome {
  const tokens = expanded.filter(({ kind }) => kind !== 'gap');
  let next = 0;
  const fail = (what: string): never => {
    throw errorAt(
      tokens[next] ?? tokens.at(-1) ?? directive,
      `expected ${what} in the condition of #${directive.text}`,
    );
  };
  const take = (text: string): boolean => tokens[next]?.text === text && ++next > 0;

  function operand(depth: number): Value {
    limitAt(directive, 'nesting', depth, 'depth of a condition');
    const token = tokens[next];
    const apply = unaryOperators.get(token?.text);
    if (apply !== undefined) {
      next++;
      const { number, doubt } = operand(depth + 1);
      return { number: apply(number), doubt };
    }
    if (take('(')) {
      const value = choice(depth + 1);
      return take(')') ? value : fail("')'");
    }
    if (token?.kind !== 'number' && token?.kind !== 'name') return fail('a value');
    next++;
    const { doubt } = token;
    if (token.kind === 'number') return { number: parseInteger(token), doubt };
    if (token.text === 'true' || token.text === 'false') return { number: BigInt(token.text === 'true'), doubt };
    // A query such as __has_feature(x), or a macro of a header that is missing.
    if (tokens[next]?.text === '(') next = closingOf(tokens, next) + 1;
    return { number: 0n, doubt: doubt ?? doubtAbout?.(token) };
  }

  function binary(lowest: number, depth: number): Value {
    for (let left = operand(depth); ; ) {
      const symbol = tokens[next]?.text;
      const operator = operators.get(symbol);
      if (operator === undefined || operator[0] < lowest) return left;
      next++;
      const right = binary(operator[0] + 1, depth + 1);
      left = {
        number: BigInt.asIntN(64, BigInt(operator[1](left.number, right.number))),
        doubt: settles(symbol, left) || settles(symbol, right) ? undefined : (left.doubt ?? right.doubt),
      };
    }
  }

  function choice(depth: number): Value {
    const condition = binary(1, depth);
    if (!take('?')) return condition;
    const whenTrue = choice(depth + 1);
    const whenFalse = take(':') ? choice(depth + 1) : fail("':'");
    const { number, doubt } = condition.number === 0n ? whenFalse : whenTrue;
    return { number, doubt: condition.doubt ?? doubt };
  }

  const { number, doubt } = choice(0);
  if (next < tokens.length) fail('an operator');
  const isOperand = ({ kind }: Token): boolean => kind === 'number' || kind === 'name';
  return { holds: number !== 0n, doubt: doubt ?? expanded.find((token) => token.doubt && !isOperand(token))?.doubt };
}
