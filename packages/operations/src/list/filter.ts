import { DxError, expectText } from '@dxcontainer/format';
import { nearest } from '@dxcontainer/format/text';
import { type FilterField, type FilterFieldName, filterFields } from './filter-fields';
import type { Searchable } from './row';

const orders = {
  '<': (difference: number) => difference < 0,
  '<=': (difference: number) => difference <= 0,
  '>': (difference: number) => difference > 0,
  '>=': (difference: number) => difference >= 0,
};

/** One condition of a filter. */
export interface FilterTerm {
  /** Left out for a bare word, which may be the value of most fields. */
  field?: FilterFieldName;
  operator: '=' | '!=' | keyof typeof orders;
  /** Any one of them will do. */
  values: string[];
}

/** Conditions that must all hold. It is plain data. */
export type ShaderFilter = FilterTerm[];

const aliases: Record<string, FilterFieldName> = { operation: 'op', entry: 'function', features: 'feature' };

/** What a bare word may be, with the fields that need no module first. */
const wordFields: FilterFieldName[] = [
  'profile',
  'stage',
  'digest',
  'feature',
  'hash',
  'resource',
  'register',
  'function',
];

/** An optional field and its operator, and then a value in which quotes may hold spaces. */
const termPattern = /(?:([a-z]+)\s*(!=|<=|>=|==|[=<>])\s*|(!))?((?:"[^"]*"|[^\s"])+)/gi;

function whyNotValue({ choices, form }: FilterField, value: string): string | undefined {
  if (form !== undefined) return form[0].test(value.toLowerCase()) ? undefined : `expected ${form[1]}`;
  if (choices === undefined || choices.some((choice) => choice.toLowerCase() === value.toLowerCase())) return undefined;
  return `did you mean "${nearest(value, choices)}"?`;
}

function parseTerm(
  [text, typedField, typedOperator, not, rest]: RegExpMatchArray,
  fail: (reason: string) => never,
): FilterTerm {
  const values = rest.split('|').map((value) => value.replaceAll('"', ''));
  if (values.includes('')) fail(`"${text}" has an empty value`);
  if (typedField === undefined) {
    if (/^[^"]*[=<>]/.test(rest)) fail(`"${text}" needs a field before its operator, and a value after it`);
    return { operator: not ? '!=' : '=', values };
  }
  const key = typedField.toLowerCase();
  const name = (Object.hasOwn(aliases, key) ? aliases[key] : key) as FilterFieldName;
  if (!Object.hasOwn(filterFields, name)) {
    fail(`there is no field "${typedField}"; did you mean "${nearest(key, Object.keys(filterFields))}"?`);
  }
  const field: FilterField = filterFields[name];
  const operator = typedOperator.replace('==', '=') as FilterTerm['operator'];
  if (operator in orders && field.order === undefined) fail(`${name} has no order, so it takes only = and !=`);
  for (const value of values) {
    const reason = whyNotValue(field, value);
    if (reason !== undefined) fail(`"${value}" is no ${name}; ${reason}`);
  }
  return { field: name, operator, values };
}

/**
 * Parses a filter: conditions with spaces between them, which must all hold. Each is a field, an operator and values
 * with `|` between them, or a bare word.
 *
 * ```ts
 * const filter = parseShaderFilter('stage=pixel|vertex model>=6.6 resource=Material !unsigned');
 * ```
 *
 * @throws `bad-filter` with the column, for a field or a value that does not exist.
 */
export function parseShaderFilter(text: string): ShaderFilter {
  expectText(text, 'text');
  const failAt = (index: number, reason: string): never => {
    throw new DxError('bad-filter', reason, { line: 1, column: index + 1, lineText: text });
  };
  if (text.split('"').length % 2 === 0) failAt(text.lastIndexOf('"'), 'this quote is not closed');
  return Array.from(text.matchAll(termPattern), (match) => parseTerm(match, (reason) => failAt(match.index, reason)));
}

function findWord(shader: Searchable, word: string): string | undefined {
  const value = word.toLowerCase();
  for (const name of wordFields) {
    const field: FilterField = filterFields[name];
    const found = field.form?.[0].test(value) === false ? undefined : field.find(shader, value, word);
    if (found !== undefined) return found;
  }
  return filterFields.name.find(shader, value.includes('*') ? value : `*${value}*`);
}

function findValue(shader: Searchable, { field: name, operator }: FilterTerm, value: string): string | undefined {
  if (name === undefined) return findWord(shader, value);
  const { find, order }: FilterField = filterFields[name];
  if (operator === '=' || operator === '!=') return find(shader, value.toLowerCase(), value);
  const own = order?.of(shader);
  const holds = order && own !== undefined && orders[operator](order.rank(own) - order.rank(value.toLowerCase()));
  return holds ? `${name} ${own}` : undefined;
}

/** Why a shader matches a filter, in a few words for each condition that found something. Undefined if it does not. */
export function matchShader(filter: ShaderFilter, shader: Searchable): string[] | undefined {
  const reasons: string[] = [];
  for (const term of filter) {
    const found = term.values.flatMap((value) => findValue(shader, term, value) ?? []);
    if (found.length > 0 === (term.operator === '!=')) return undefined;
    reasons.push(...found);
  }
  return reasons;
}
