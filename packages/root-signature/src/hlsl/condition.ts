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

/** Works out a condition whose macros are expanded. `onUnknown` hears of each name that is left, which counts as 0. */
export function evaluate(directive: Token, tokens: Token[], onUnknown: (name: Token) => void): boolean {
  let next = 0;
  const fail = (what: string): never => {
    throw errorAt(
      tokens[next] ?? tokens.at(-1) ?? directive,
      `expected ${what} in the condition of #${directive.text}`,
    );
  };
  const take = (text: string): boolean => tokens[next]?.text === text && ++next > 0;

  function operand(depth: number): bigint {
    limitAt(directive, 'nesting', depth, 'depth of a condition');
    if (take('!')) return BigInt(operand(depth + 1) === 0n);
    if (take('-')) return -operand(depth + 1);
    if (take('~')) return ~operand(depth + 1);
    if (take('+')) return operand(depth + 1);
    if (take('(')) {
      const value = choice(depth + 1);
      return take(')') ? value : fail("')'");
    }
    const token = tokens[next];
    if (token?.kind !== 'number' && token?.kind !== 'name') return fail('a value');
    next++;
    if (token.kind === 'number') return parseInteger(token);
    if (token.text === 'true' || token.text === 'false') return BigInt(token.text === 'true');
    // A query such as __has_feature(x), or a macro of a header that is missing.
    if (tokens[next]?.text === '(') next = closingOf(tokens, next) + 1;
    onUnknown(token);
    return 0n;
  }

  function binary(lowest: number, depth: number): bigint {
    let value = operand(depth);
    for (;;) {
      const operator = operators.get(tokens[next]?.text);
      if (operator === undefined || operator[0] < lowest) return value;
      next++;
      value = BigInt.asIntN(64, BigInt(operator[1](value, binary(operator[0] + 1, depth + 1))));
    }
  }

  function choice(depth: number): bigint {
    const condition = binary(1, depth);
    if (!take('?')) return condition;
    const whenTrue = choice(depth + 1);
    const whenFalse = take(':') ? choice(depth + 1) : fail("':'");
    return condition === 0n ? whenFalse : whenTrue;
  }

  const value = choice(0);
  return next < tokens.length ? fail('an operator') : value !== 0n;
}
