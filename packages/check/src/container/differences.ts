import { type EnumTable, type Part, printEnum, printMask, type RecordLayout } from '@dxcontainer/format';
import { equalBytes, printHex } from '@dxcontainer/format/bytes';
import { type Finding, finding } from '../finding';

/** A field that has one value in a part, and another by the module. Both are spelt. */
export interface Difference {
  path: string;
  stored: string;
  derived: string;
}

/** By the name of a field, the names of its values. */
export type FieldNames = (field: string, path: string) => EnumTable | undefined;

/** The names of the values of a record's field. */
export function namesIn(layout: RecordLayout<unknown>, field: string): EnumTable | undefined {
  return layout.fields()[field]?.names;
}

const componentMasks = ['mask', 'exclusiveMask', 'dynamicMask'];

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value) && !(value instanceof Uint8Array);

/** The most items of a list, and characters of a name, that a message shows. */
const maxShown = 32;

function spell(value: unknown, namesOf: FieldNames, path: string, field: string): string {
  if (value === undefined) return 'none';
  if (value instanceof Uint8Array) return `the bytes ${printHex(value.subarray(0, maxShown))}`;
  if (typeof value === 'string') return `"${value.slice(0, 4 * maxShown)}"`;
  if (Array.isArray(value)) {
    const items = value.slice(0, maxShown).map((item) => spell(item, namesOf, path, field));
    return `${items.join(', ') || 'none'}${value.length > maxShown ? ' and more' : ''}`;
  }
  if (isRecord(value)) {
    const fields = Object.entries(value).filter(([, inner]) => inner !== undefined);
    return `(${fields.map(([key, inner]) => `${key} ${spell(inner, namesOf, path, key)}`).join('; ')})`;
  }
  if (typeof value !== 'number') return String(value);
  if (componentMasks.includes(field) && value < 16) return printMask(value) || 'empty';
  const names = namesOf(field, path);
  return names === undefined ? String(value) : printEnum(names, value);
}

function areEqualValues(left: unknown, right: unknown): boolean {
  if (left instanceof Uint8Array && right instanceof Uint8Array) return equalBytes(left, right);
  if (!Array.isArray(left) || !Array.isArray(right)) return left === right;
  return left.length === right.length && left.every((item, index) => areEqualValues(item, right[index]));
}

/** Compares plain data field by field. Lists of records are compared by position, and lists of numbers whole. */
export function listDifferences(
  stored: unknown,
  derived: unknown,
  namesOf: FieldNames,
  path = '',
  field = '',
): Difference[] {
  if (stored === derived) return [];
  if (isRecord(stored) && isRecord(derived)) {
    return Object.keys({ ...derived, ...stored }).flatMap((key) =>
      listDifferences(stored[key], derived[key], namesOf, path === '' ? key : `${path}.${key}`, key),
    );
  }
  if (Array.isArray(stored) && Array.isArray(derived) && isRecord(stored[0] ?? derived[0])) {
    // After an entry that only one side has, every later one would differ.
    if (stored.length !== derived.length)
      return [{ path: `the count of ${path}`, stored: String(stored.length), derived: String(derived.length) }];
    return stored.flatMap((item, index) => listDifferences(item, derived[index], namesOf, `${path}[${index}]`));
  }
  if (areEqualValues(stored, derived)) return [];
  return [{ path, stored: spell(stored, namesOf, path, field), derived: spell(derived, namesOf, path, field) }];
}

/** Past this many, the differences of one part are only counted. */
const maxDifferences = 50;

/** A finding for each field in which a part differs from its module. */
export function reportDifferences(
  code: `${'program-header' | 'psv' | 'signature' | 'features' | 'rdat'}-mismatch`,
  { name, offset }: Part,
  differences: Difference[],
): Finding[] {
  const messages = differences
    .slice(0, maxDifferences)
    .map(({ path, stored, derived }) => `In ${name}, ${path} is ${stored}, but the module gives ${derived}.`);
  if (differences.length > maxDifferences) {
    messages.push(`In ${name}, ${differences.length - maxDifferences} more fields differ.`);
  }
  return messages.map((message) => finding(code, message, { part: name, offset }, 'assemble'));
}
