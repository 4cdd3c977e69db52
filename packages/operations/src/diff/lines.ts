import type { TextSink, TokenKind } from '@dxcontainer/format';
import { type Matches, matchLines } from './hunks';

/** A line of code, with the numbers that a new instruction or node would shift set apart. */
export interface CodeLine {
  text: string;
  /** The line without those numbers, and without comments. */
  shape: string;
  /** Those of values and blocks start again in each function, and so have its number in front: `2%15`. A node's is `!15`. */
  numbers: string[];
  /** Whether the line defines the first of its numbers. */
  isDefinition: boolean;
}

const emptyLine = (): CodeLine => ({ text: '', shape: '', numbers: [], isDefinition: false });

/** Gathers the lines of a listing from its tokens. It leaves out the header, which is all comments. */
export class CodeLines implements TextSink {
  readonly lines: CodeLine[] = [];
  private line = emptyLine();
  private functions = 0;

  write(text: string, kind?: TokenKind): void {
    const { line } = this;
    line.text += text;
    if (kind === 'comment' || text.trim() === '') return;
    if (kind === 'keyword' && text.startsWith('define')) this.functions++;
    const start = text.lastIndexOf(kind === 'metadata' ? '!' : '%') + 1;
    const isNumbered = kind === 'label' || (start > 0 && (kind === 'local' || kind === 'metadata'));
    if (isNumbered && start < text.length && Number.isInteger(Number(text.slice(start)))) {
      line.isDefinition ||= line.shape === '' || start === 0;
      line.numbers.push(`${kind === 'metadata' ? '!' : `${this.functions}%`}${text.slice(start)}`);
      line.shape += `${text.slice(0, start)}#`;
    } else line.shape += text;
  }

  endLine(): void {
    if (this.line.shape !== '') this.lines.push(this.line);
    this.line = emptyLine();
  }
}

/** Matches the lines of two modules. One new instruction renumbers all that follow, which alone changes no line. */
export function matchModuleLines(before: CodeLine[], after: CodeLine[]): { matches: Matches; isCoarse: boolean } {
  const shapesOf = (lines: CodeLine[]): string[] => lines.map(({ shape }) => shape);
  const { matches, isCoarse } = matchLines(shapesOf(before), shapesOf(after));
  const renumbered = new Map<string, string>();
  for (const [at, match] of matches.entries()) {
    if (match !== -1 && before[at].isDefinition) renumbered.set(before[at].numbers[0], after[match].numbers[0]);
  }
  const taken = new Set(renumbered.values());
  // Operands whose definitions both changed have been shown there. Parameters have no definition, and keep their numbers.
  const defined = new Set(before.filter(({ isDefinition }) => isDefinition).map(({ numbers }) => numbers[0]));
  const isSame = (old: string, now = ''): boolean => {
    if (renumbered.has(old)) return renumbered.get(old) === now;
    return defined.has(old) ? !taken.has(now) : old.split('%')[1] === now.split('%')[1];
  };
  for (const [at, match] of matches.entries()) {
    if (match === -1 || before[at].numbers.every((old, index) => isSame(old, after[match].numbers[index]))) continue;
    matches[at] = -1;
  }
  return { matches, isCoarse };
}
