import { DxError, printable } from '@dxcontainer/format';
import { nearest, printColumns, printCount } from '@dxcontainer/format/text';
import type { Identity, ShaderRow } from './row';

/** A column of the table. */
export interface RowColumn {
  heading: string;
  cell(row: ShaderRow): string | number;
}

/** The columns of a list, by the key that sorts on each. */
export const rowColumns = {
  name: { heading: 'Name', cell: (row) => row.name },
  stage: { heading: 'Stage', cell: (row) => (row.kind === 'shader' ? (row.stage ?? '') : row.kind) },
  model: { heading: 'Model', cell: (row) => row.shaderModel ?? '' },
  size: { heading: 'Size', cell: (row) => row.size },
  digestState: { heading: 'Digest state', cell: (row) => row.digestState ?? '' },
  crc32: { heading: 'CRC32', cell: (row) => row.crc32 },
  codeHash: { heading: 'Code hash', cell: (row) => row.codeHash ?? '' },
  shaderHash: { heading: 'Shader hash', cell: (row) => row.shaderHash ?? '' },
  digest: { heading: 'Digest', cell: (row) => row.digest ?? '' },
  features: { heading: 'Features', cell: (row) => row.features.join(' ') },
} satisfies Record<string, RowColumn>;

/** A key of `rowColumns`. */
export type RowColumnName = keyof typeof rowColumns;

const columnNames = Object.keys(rowColumns) as RowColumnName[];
const hashColumns: string[] = ['codeHash', 'shaderHash', 'digest'];
/** Enough digits of a hash to tell shaders apart by eye. */
const shownDigits = 12;

function columnNamed(key: string): RowColumn {
  const name = columnNames.find((each) => each.toLowerCase() === key.toLowerCase());
  if (name !== undefined) return rowColumns[name];
  throw new DxError('bad-argument', `there is no column "${key}"; did you mean "${nearest(key, columnNames)}"?`);
}

/** Pads each number, so that `6.10` follows `6.9` and `blur10` follows `blur9`. */
function sortKey(column: RowColumn, row: ShaderRow): string | number {
  const cell = column.cell(row);
  const isNatural = column === rowColumns.name || column === rowColumns.model;
  return isNatural ? `${cell}`.toLowerCase().replace(/\d+/g, (digits) => digits.padStart(12, '0')) : cell;
}

/**
 * Rows in the order of some columns, such as `['stage', '-size']`. A `-` turns a column round, and equal rows keep
 * their order.
 *
 * @throws `bad-argument` for a key that is not in `rowColumns`.
 */
export function sortRows<Row extends ShaderRow>(rows: readonly Row[], keys: readonly string[]): Row[] {
  const columns = keys.map((key) => columnNamed(key.replace(/^-/, '')));
  const keyed = rows.map((row) => ({ row, cells: columns.map((column) => sortKey(column, row)) }));
  keyed.sort((left, right) => {
    const at = left.cells.findIndex((cell, index) => cell !== right.cells[index]);
    return at === -1 ? 0 : left.cells[at] < right.cells[at] !== keys[at].startsWith('-') ? -1 : 1;
  });
  return keyed.map(({ row }) => row);
}

/** The groups of two or more rows that share an identity, in the order of their first rows. */
export function groupDuplicates<Row extends ShaderRow>(rows: readonly Row[], by: Identity = 'codeHash'): Row[][] {
  const groups = new Map<string | undefined, Row[]>();
  for (const row of rows) if (groups.get(row[by])?.push(row) === undefined) groups.set(row[by], [row]);
  groups.delete(undefined);
  return [...groups.values()].filter((group) => group.length > 1);
}

function shortCells(row: ShaderRow): (string | number)[] {
  return columnNames.map((name) => {
    const cell = rowColumns[name].cell(row);
    if (cell === '') return name === 'features' ? cell : '-';
    return hashColumns.includes(name) ? `${cell}`.slice(0, shownDigits) : cell;
  });
}

const headings = columnNames.map((name) => rowColumns[name].heading);

/** Rows as a table for a terminal, with the first digits of each hash. No rows give no text. */
export function printRows(rows: readonly ShaderRow[]): string {
  return rows.length === 0 ? '' : printColumns([headings, ...rows.map(shortCells)]);
}

/** The groups of `groupDuplicates` as tables, each under a line with its identity. */
export function printDuplicates(groups: readonly ShaderRow[][], by: Identity = 'codeHash'): string {
  const print = (group: ShaderRow[]): string =>
    `${printCount(group.length, 'shader')} with ${by} ${group[0][by]}\n${printColumns(group.map(shortCells), '  ')}`;
  return groups.map(print).join('\n');
}

function printCsvCell(cell: string | number): string {
  if (typeof cell === 'number') return `${cell}`;
  // A spreadsheet runs a cell that starts like a formula, also after spaces. An apostrophe keeps it text.
  const text = printable(cell).replace(/^(?= *[=+\-@＝＋－＠])/, "'");
  // Some spreadsheets split at a semicolon.
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** Rows as CSV with whole hashes. The first line has the keys of `rowColumns`. No cell can run as a formula. */
export function printRowsCsv(rows: readonly ShaderRow[]): string {
  const lines = rows.map((row) => columnNames.map((name) => printCsvCell(rowColumns[name].cell(row))));
  return [columnNames, ...lines].map((cells) => `${cells.join(',')}\r\n`).join('');
}
