import { ComponentType, type EnumTable, MinPrecision, noRegister, type SignatureElement } from '@dxcontainer/format';
import { maskOf } from '../tokens/components';
import { componentTypeWords, precisionWords, systemValueWords } from '../tokens/words';
import { quoted, type Scanner, valueOfWord } from './scanner';

/** A row of a signature's table. */
export interface SignatureRow extends Required<Omit<SignatureElement, 'exclusiveMask' | 'unused' | 'nameSlot'>> {
  /** The components that the shader reads or writes. */
  used: number;
  /** Where the row starts in the text. */
  at: number;
  line: number;
}

const systemValues = Object.fromEntries(
  Object.entries(systemValueWords).map(([value, [word]]) => [word, Number(value)]),
);
const specialRegisters = Object.fromEntries(
  Object.values(systemValueWords).map(([, register = 'special']) => [register.trim(), noRegister]),
);
const { def32: _def32, ...minimumFormats } = precisionWords;
const formats = { ...componentTypeWords, ...minimumFormats };
const precisionsByFormat = {
  ...Object.fromEntries(Object.keys(componentTypeWords).map((word) => [word, MinPrecision.Default])),
  ...minimumFormats,
};

const digits = /^\d+$/;
const letters = /^[xyzw]+$/i;

/** Whether a comment inside a table is meant as a row. One wrong cell must not turn a row into a plain comment. */
function looksLikeRow(cells: readonly string[]): boolean {
  if (cells.length < 3) return false;
  const has = (table: EnumTable): number =>
    Number(cells.some((cell, column) => column > 1 && Object.hasOwn(table, cell)));
  const signs = Number(digits.test(cells[1])) + Number(letters.test(cells[2]) || cells[2] === 'N/A');
  return signs === 2 || signs + has(systemValues) + has(formats) >= 2;
}

/** A cursor over the cells of one row. */
class Cells {
  next = 0;

  constructor(
    private readonly scanner: Scanner,
    private readonly cells: readonly string[],
    private readonly start: number,
  ) {}

  peek(): string | undefined {
    return this.cells[this.next];
  }

  take(what: string): string {
    return this.cells[this.next++] ?? this.scanner.fail(`this row of the signature lacks its ${what}`);
  }

  word(table: EnumTable, what: string): number {
    const cell = this.take(what);
    return valueOfWord(table, cell) ?? this.scanner.lookUp(table, cell, `a ${what}`, this.startOf(this.next - 1));
  }

  number(what: string): number {
    const cell = this.take(what);
    if (!digits.test(cell) || Number(cell) >= noRegister)
      this.fail(`expected the ${what}, and found ${quoted(cell)}`, this.next - 1);
    return Number(cell);
  }

  /** Each letter has a place of its own, so a mask with a gap is several cells. */
  mask(): number {
    let mask = 0;
    while (this.next < this.cells.length && letters.test(this.cells[this.next]))
      mask |= maskOf(this.cells[this.next++]);
    return mask;
  }

  startOf(column: number): number {
    let at = this.start;
    for (const cell of this.cells.slice(0, column)) at = this.scanner.text.indexOf(cell, at) + cell.length;
    return this.scanner.text.indexOf(this.cells[column] ?? '', at);
  }

  fail(reason: string, column = this.next): never {
    return this.scanner.fail(reason, this.startOf(column));
  }
}

function componentTypeOf(minPrecision: number): number {
  if (minPrecision === MinPrecision.SInt16) return ComponentType.SInt32;
  return minPrecision === MinPrecision.UInt16 ? ComponentType.UInt32 : ComponentType.Float32;
}

/** Parses the columns Name, Index, Mask, Register, SysValue, Format and Used, if a comment holds them. */
export function parseSignatureRow(scanner: Scanner, comment: string, start: number): SignatureRow | undefined {
  // A second comment may follow on the same line.
  const end = comment.indexOf('//');
  const texts = (end === -1 ? comment : comment.slice(0, end).trimEnd()).split(/\s+/);
  if (!looksLikeRow(texts)) return undefined;
  const cells: Cells = new Cells(scanner, texts, start);
  const [, stream = '0', name] =
    /^(?:m([0-3]):)?([!-[\]-~]+)$/.exec(cells.take('name')) ??
    cells.fail('a semantic is made of ASCII letters, digits and signs', 0);
  const index = cells.number('semantic index');
  const isSpecial = cells.peek() === 'N/A' || cells.peek() === 'n/a';
  if (isSpecial) cells.next++;
  const mask = isSpecial ? 1 : cells.mask() || cells.fail('expected a mask, such as xyzw');
  const register = isSpecial ? cells.word(specialRegisters, 'register') : cells.number('number of the register');
  const systemValue = cells.word(systemValues, 'system value');
  const minPrecision = valueOfWord(precisionsByFormat, cells.peek() ?? '') ?? MinPrecision.Default;
  const format = cells.word(formats, 'format');
  const componentType = minPrecision === MinPrecision.Default ? format : componentTypeOf(minPrecision);
  const used = isSpecial && cells.peek() !== undefined ? cells.word({ NO: 0, YES: 1 }, 'value of Used') : cells.mask();
  if (cells.peek() !== undefined) cells.fail(`expected the end of the row, and found ${quoted(cells.peek() ?? '')}`);
  return {
    name,
    index,
    stream: Number(stream),
    mask,
    register,
    systemValue,
    componentType,
    minPrecision,
    used,
    at: cells.startOf(0),
    line: scanner.line,
  };
}
