import { ComponentType, MinPrecision, noRegister, type SignatureElement } from '@dxcontainer/format';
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

interface Cell {
  text: string;
  at: number;
}

const systemValues = Object.fromEntries(
  Object.entries(systemValueWords).map(([value, [word]]) => [word, Number(value)]),
);
const specialRegisters = Object.fromEntries(
  Object.values(systemValueWords).map(([, register = 'special']) => [register.trim(), noRegister]),
);
const { def32: _def32, ...minimumFormats } = precisionWords;
const formats = { ...componentTypeWords, ...minimumFormats };

const isNumber = (cell: Cell | undefined): boolean => /^\d+$/.test(cell?.text ?? '');

/** The cells of a comment, up to a second comment on the same line. */
export function cellsOf(comment: string, start: number): Cell[] {
  return Array.from(comment.split('//')[0].matchAll(/\S+/g), (match) => ({ text: match[0], at: start + match.index }));
}

/** Whether a comment inside a table is meant as a row. One wrong cell must not turn a row into a plain comment. */
export function looksLikeRow(cells: readonly Cell[]): boolean {
  const signs = [
    isNumber(cells[1]),
    /^([xyzw]+|N\/A)$/i.test(cells[2]?.text ?? ''),
    cells.slice(2).some(({ text }) => Object.hasOwn(systemValues, text)),
    cells.slice(2).some(({ text }) => Object.hasOwn(formats, text)),
  ];
  return signs.filter(Boolean).length >= 2;
}

function componentTypeOf(minPrecision: number): number {
  if (minPrecision === MinPrecision.SInt16) return ComponentType.SInt32;
  return minPrecision === MinPrecision.UInt16 ? ComponentType.UInt32 : ComponentType.Float32;
}

/** Parses the columns Name, Index, Mask, Register, SysValue, Format and Used. */
export function parseSignatureRow(scanner: Scanner, cells: readonly Cell[]): SignatureRow {
  let next = 1;
  const take = (what: string): Cell => cells[next++] ?? scanner.fail(`this row of the signature lacks its ${what}`);
  const word = (table: Record<string, number>, what: string): number => {
    const { text, at } = take(what);
    return scanner.lookUp(table, text, `a ${what}`, at);
  };
  const number = (what: string): number => {
    const cell = take(what);
    if (!isNumber(cell) || Number(cell.text) >= noRegister)
      scanner.fail(`expected the ${what}, and found ${quoted(cell.text)}`, cell.at);
    return Number(cell.text);
  };
  // Each letter has a place of its own, so a mask with a gap is several cells.
  const letters = (): number => {
    let mask = 0;
    while (/^[xyzw]+$/i.test(cells[next]?.text ?? '')) mask |= maskOf(cells[next++].text);
    return mask;
  };

  const [, stream = '0', name] = /^(?:m([0-3]):)?(.*)$/s.exec(cells[0].text) ?? [];
  if (!/^[!-~]+$/.test(name) || name.includes('\\'))
    scanner.fail('a semantic is made of ASCII letters, digits and signs', cells[0].at);
  const index = number('semantic index');
  const isSpecial = cells[next]?.text.toUpperCase() === 'N/A';
  if (isSpecial) next++;
  const mask = isSpecial ? 1 : letters();
  if (mask === 0) scanner.fail('expected a mask, such as xyzw', cells[next]?.at);
  const register = isSpecial ? word(specialRegisters, 'register') : number('number of the register');
  const systemValue = word(systemValues, 'system value');
  const format = word(formats, 'format');
  const minPrecision = valueOfWord(minimumFormats, cells[next - 1].text) ?? MinPrecision.Default;
  const componentType = minPrecision === MinPrecision.Default ? format : componentTypeOf(minPrecision);
  const used = isSpecial && next < cells.length ? word({ NO: 0, YES: 1 }, 'value of Used') : letters();
  if (next < cells.length)
    scanner.fail(`expected the end of the row, and found ${quoted(cells[next].text)}`, cells[next].at);
  const place = { at: cells[0].at, line: scanner.line };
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
    ...place,
  };
}
