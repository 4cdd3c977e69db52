import { printable } from '../printable';

/** A longer cell pushes its own row along, and not the whole column. */
const widestColumn = 48;

/** Lays rows out in columns, a line each. Numbers are set to the right, and an empty column takes no room. */
export function printColumns(rows: (string | number)[][], indent = ''): string {
  const texts = rows.map((row) => row.map((cell) => printable(String(cell))));
  const widths: number[] = [];
  for (const row of texts) {
    for (const [column, { length }] of row.entries()) {
      widths[column] = Math.max(widths[column] ?? 0, Math.min(length, widestColumn));
    }
  }
  const lines = texts.map((row, line) => {
    const cells = row.map((text, column) =>
      typeof rows[line][column] === 'number' ? text.padStart(widths[column]) : text.padEnd(widths[column]),
    );
    return `${indent}${cells.filter(Boolean).join('  ').trimEnd()}\n`;
  });
  return lines.join('');
}
