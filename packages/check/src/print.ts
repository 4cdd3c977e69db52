import { printable, printPlace, type Severity } from '@dxcontainer/format';
import { printColumns } from '@dxcontainer/format/text';
import { type Parameter, printElementType, printLocation, printSemantic } from '@dxcontainer/reflect';
import type { Finding } from './finding';
import type { StageReport } from './pipeline/check-pipeline';
import type { Verdict } from './pipeline/elements';
import type { Link } from './pipeline/links';

const colours: Record<Severity, number> = { error: 31, warning: 33, note: 36 };

/** Each verdict in a few words. */
export const verdictWords: Readonly<Record<Verdict, string>> = {
  ok: 'ok',
  generated: 'ok, from the system',
  unread: 'not read',
  unwritten: 'never written',
  missing: 'not output',
  'system-value': 'other system value',
  register: 'other register',
  mask: 'other components',
  type: 'other type',
};

/** Where in the code a finding lies, as the start of its message: `main, listing line 57, a.hlsl:12:3: `. */
export function printWhere({ function: name, listingLine, source }: Finding): string {
  const pieces = [name, listingLine && `listing line ${listingLine}`, source && printPlace(source)].filter(Boolean);
  return pieces.length === 0 ? '' : `${pieces.join(', ')}: `;
}

/** A line for each finding, as compilers print them, or `ok`. It is safe for a terminal. */
export function printFindings(file: string, findings: readonly Finding[], colour = false): string {
  if (findings.length === 0) return `${printable(file)}: ok\n`;
  const lines = findings.map((found) => {
    const { code, severity, message } = found;
    const label = colour ? `\x1b[1;${colours[severity]}m${severity}\x1b[0m` : severity;
    return `${printable(file)}: ${label}: ${printable(printWhere(found) + message)} [${code}]\n`;
  });
  return lines.join('');
}

function cellsOf(element: Parameter | undefined): string[] {
  if (element === undefined) return ['-', '', ''];
  return [printable(printSemantic(element).slice(0, 100)), printElementType(element), printLocation(element)];
}

function printLink({ from, to, signature, rows }: Link): string {
  const [written, read] = signature === 'inputs' ? ['output', 'input'] : ['patch constant', 'patch constant'];
  const head = [`${from} ${written}`, 'type', 'at', '|', `${to} ${read}`, 'type', 'at', '|', 'verdict'];
  const body = rows.map(({ output, input, verdict }) => [
    ...cellsOf(output),
    '|',
    ...cellsOf(input),
    '|',
    verdictWords[verdict],
  ]);
  return `${printColumns([head, ...body])}\n`;
}

/** The signatures of each pair of stages side by side, then the findings of each file. It is safe for a terminal. */
export function printPipeline(reports: readonly StageReport[], colour = false): string {
  const tables = reports.flatMap(({ links }) => links.filter(({ rows }) => rows.length > 0).map(printLink));
  return tables.join('') + reports.map(({ file, findings }) => printFindings(file, findings, colour)).join('');
}
