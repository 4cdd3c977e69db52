import { printable } from '@dxcontainer/format';
import type { PartChange, ShaderDiff } from './compare';
import type { FieldChange } from './fields';

/** A verdict as a sentence. */
export function describeVerdict({ verdict, codeChanged }: Pick<ShaderDiff, 'verdict' | 'codeChanged'>): string {
  if (verdict === 'same') return 'the same';
  if (verdict === 'metadata') return 'only debug data, names or hashes differ';
  if (verdict === 'code') return 'the code changed';
  return codeChanged ? 'the interface changed, and the code changed' : 'the interface changed';
}

function printChange(what: string, before: string | undefined, after: string | undefined): string {
  if (before === undefined) return `+ ${what}: ${after}`;
  return after === undefined ? `- ${what}: ${before}` : `  ${what}: ${before} -> ${after}`;
}

const printField = ({ path, before, after }: FieldChange): string => printChange(path, before, after);

function printPart({ name, before, after }: PartChange): string {
  if (before === after) return `  ${name}: ${before} bytes, of which some differ`;
  const [left, right] = [before, after].map((size) => (size === undefined ? undefined : `${size} bytes`));
  return printChange(name, left, right);
}

const coloursByMark = new Map([
  ['-', 31],
  ['+', 32],
  ['@', 36],
]);

/** A comparison as text: the verdict, the fields and parts that differ, and then the code. */
export function printDiff(diff: ShaderDiff, [oldFile, newFile]: string[], colour = false): string {
  const paint = (line: string, code: number | undefined): string =>
    colour && code !== undefined ? `\x1b[${code}m${printable(line)}\x1b[0m\n` : `${printable(line)}\n`;
  const section = (title: string, lines: string[]): string =>
    lines.length === 0
      ? ''
      : `\n${paint(title, 1)}${lines.map((line) => paint(line, coloursByMark.get(line[0]))).join('')}`;
  const fieldsOf = (wanted: FieldChange['kind']): string[] =>
    diff.fields.filter(({ kind }) => kind === wanted).map(printField);
  // A range of no lines is numbered by the line before it.
  const range = (start: number, count: number): string => `${count === 0 ? start - 1 : start},${count}`;
  const code = diff.hunks.flatMap(({ oldStart, oldLines, newStart, newLines, lines }) => [
    `@@ -${range(oldStart, oldLines)} +${range(newStart, newLines)} @@`,
    ...lines,
  ]);
  return [
    paint(`${oldFile} and ${newFile}: ${describeVerdict(diff)}`, 1),
    ...diff.notices.map(({ message }) => paint(`note: ${message}`, undefined)),
    section('Interface', fieldsOf('interface')),
    section('Details', fieldsOf('detail')),
    section('Parts', diff.parts.map(printPart)),
    section('Code', code.length === 0 ? [] : [`--- ${oldFile}`, `+++ ${newFile}`, ...code]),
  ].join('');
}
