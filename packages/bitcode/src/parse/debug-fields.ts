import type { DebugFieldForm } from '../codes/debug-layouts';
import { accessNames, expressionOperations, flagNames, namedForms } from '../codes/dwarf';
import { type Exact, exact } from '../model/exact';
import { parseInteger } from './numbers';
import type { Scanner } from './scanner';

function parseUnsigned(scanner: Scanner): Exact {
  const value = parseInteger(scanner, 64);
  return value >= 0 ? value : exact(BigInt.asUintN(64, BigInt(value)));
}

/** A number, or a word that `numberOf` knows, which starts with `prefix`. */
function parseNamed(scanner: Scanner, prefix: string, numberOf: (name: string) => number | undefined): Exact {
  const word = scanner.peekWord();
  if (/^\d/.test(word)) return parseUnsigned(scanner);
  const number = word.startsWith(prefix) ? numberOf(word.slice(prefix.length)) : undefined;
  if (number === undefined) scanner.expected(`a number, or a known name that starts with ${prefix}`);
  scanner.takeWord();
  return number;
}

function keyWhere<T>(table: Readonly<Record<number, T>>, matches: (item: T) => boolean): number | undefined {
  for (const key in table) if (matches(table[key])) return Number(key);
  return undefined;
}

function flagNumber(name: string): number | undefined {
  if (flagNames.includes(name)) return 4 << flagNames.indexOf(name);
  return accessNames.indexOf(name) > 0 ? accessNames.indexOf(name) : undefined;
}

/** A field of a debug node that is a number, as its record holds it. */
export function parseNumberField(scanner: Scanner, form: Exclude<DebugFieldForm, 'string' | 'reference'>): Exact {
  switch (form) {
    case 'unsigned':
    case 'signed':
      return parseUnsigned(scanner);
    case 'rotated': {
      const value = BigInt.asIntN(64, BigInt(parseInteger(scanner, 64)));
      return exact(value < 0n ? ~(value << 1n) : value << 1n);
    }
    case 'boolean': {
      const truth = scanner.acceptOneOf(['false', 'true']);
      return truth === -1 ? scanner.expected('true or false') : truth;
    }
    case 'flags': {
      let flags = 0;
      do flags |= Number(parseNamed(scanner, 'DIFlag', flagNumber));
      while (scanner.accept('|'));
      return flags >>> 0;
    }
    default: {
      const [prefix, names] = namedForms[form];
      return parseNamed(scanner, prefix, (name) => keyWhere(names, (known) => known === name));
    }
  }
}

/** An operation or an argument of a `DIExpression`. */
export function parseExpressionItem(scanner: Scanner): Exact {
  return parseNamed(scanner, 'DW_OP_', (name) =>
    keyWhere(expressionOperations, (known) => known?.[0] === `DW_OP_${name}`),
  );
}
