import { printable, registerLetterOf } from '@dxcontainer/format';
import { printColumns } from '@dxcontainer/format/text';
import {
  type LibraryFunction,
  type Parameter,
  printElementType,
  printLocation,
  type Resource,
} from '@dxcontainer/reflect';
import type { Summary } from './summarise';
import { inWords, printStageFacts, type SummaryAdvice, summaryFacts } from './summary-facts';

/** How a summary is printed. */
export interface SummaryStyle {
  /** The first line, such as the file's name. */
  title?: string;
  /** Makes the headings bold, for a terminal. */
  colour?: boolean;
  advice?: SummaryAdvice;
}

type Row = (string | number)[];

const indent = '  ';

function printRegisters({ register, count, class: resourceClass }: Resource): string {
  if (register === null) return 'no register';
  const letter = registerLetterOf(resourceClass);
  return count === 1
    ? letter + register
    : `${letter}${register}..${count === 0 ? '' : letter + (register + count - 1)}`;
}

function resourceRow(resource: Resource): Row {
  const { name, type, space, flags } = resource;
  // The type already shows the other flags.
  const notes = flags.filter((flag) => flag !== 'comparison' && flag !== 'rasterizerOrdered').map(inWords);
  return [printRegisters(resource), space ? `space${space}` : '', name ?? '', type, notes.join(', ')];
}

function parameterRow(element: Parameter): Row {
  const { semantic, index, stream } = element;
  return [
    printLocation(element),
    index === 0 ? semantic : semantic + index,
    printElementType(element),
    stream ? `stream ${stream}` : '',
  ];
}

function functionRow(exported: LibraryFunction): Row {
  return [exported.name, exported.kind === 'library' ? 'function' : inWords(exported.kind), printStageFacts(exported)];
}

/** Prints a summary as one screen of plain text. */
export function printSummary(summary: Summary, { title, colour, advice }: SummaryStyle = {}): string {
  const heading = (text: string): string => (colour ? `\x1b[1m${text}\x1b[22m\n` : `${text}\n`);
  const section = (name: string, rows: Row[] = []): string =>
    rows.length === 0 ? '' : `\n${heading(name)}${printColumns(rows, indent)}`;
  const parts = summary.parts.map(({ name, size, description = 'unknown' }) => [name, size, description]);
  const bindings = summary.absent?.includes('names')
    ? 'Bindings (reflection is absent, and with it the names)'
    : 'Bindings';
  return [
    title === undefined ? '' : heading(printable(title)),
    printColumns(summaryFacts(summary, advice), indent),
    section(`Parts (${summary.size} bytes in all)`, parts),
    section(bindings, summary.resources?.map(resourceRow)),
    section('Inputs', summary.inputs?.map(parameterRow)),
    section('Outputs', summary.outputs?.map(parameterRow)),
    section('Patch constants', summary.patchConstants?.map(parameterRow)),
    section('Primitive outputs', summary.primitiveOutputs?.map(parameterRow)),
    section('Functions', summary.functions?.map(functionRow)),
    section(
      'Problems',
      summary.problems.map(({ message }) => [message]),
    ),
  ].join('');
}
