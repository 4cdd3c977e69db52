import { type EnumTable, printEnum, type RecordLayout } from '@dxcontainer/format';
import { printHex } from '@dxcontainer/format/bytes';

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

function spell(value: unknown, names?: EnumTable): string {
  if (value === undefined) return 'none';
  if (value instanceof Uint8Array) return `the bytes ${printHex(value.subarray(0, 32))}`;
  if (typeof value === 'number' && names !== undefined) return printEnum(names, value);
  return JSON.stringify(value).slice(0, 200);
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value) && !(value instanceof Uint8Array);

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
  if (JSON.stringify(stored) === JSON.stringify(derived)) return [];
  const names = namesOf(field, path);
  return [{ path, stored: spell(stored, names), derived: spell(derived, names) }];
}
