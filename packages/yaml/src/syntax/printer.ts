import { type ByteItems, chunksOf } from './chunks';
import { printHexadecimal } from './numbers';

/** LLVM lines values up after keys of up to this length. */
const keyWidth = 16;
const lineBreaks = /* @__PURE__ */ Array.from({ length: 32 }, (_, indent) => '\n'.padEnd(1 + indent));
const colons = /* @__PURE__ */ Array.from({ length: keyWidth }, (_, padding) => ':'.padEnd(1 + padding));

/** Lays YAML out as LLVM does. */
export class YamlPrinter {
  private readonly pieces: (string | ByteItems)[] = [];
  /** What has been printed since the last list of bytes. Joining short strings costs less than encoding each. */
  private pending: string;
  private indent = -2;
  /** The column at which a value on the current line would start. */
  private column = 0;
  /** The spaces between the last key and a value on its line. */
  private padding = 0;
  /** What the current line ends in: a key that awaits its value, a list's dash, or nothing. */
  private lineEndsIn: 'key' | 'dash' | 'nothing' = 'nothing';
  private readonly width: number;

  constructor(
    tag: string,
    /** Whether to print exactly as obj2yaml does. */
    readonly llvm: boolean,
  ) {
    this.pending = `--- ${tag}`;
    this.width = llvm ? 70 : 114;
  }

  key(name: string): void {
    this.padding = Math.max(1, keyWidth - name.length);
    this.column = this.indent + name.length + 1 + this.padding;
    this.pending += this.lineStart() + name;
    this.lineEndsIn = 'key';
  }

  dash(): void {
    this.column = this.indent + 2;
    this.pending += `${this.lineStart()}- `;
    this.lineEndsIn = 'dash';
  }

  scalar(text: string): void {
    this.pending += this.lineEndsIn === 'key' ? colons[this.padding] + text : text;
    this.lineEndsIn = 'nothing';
  }

  open(): void {
    this.indent += 2;
  }

  /** Ends a mapping or a list, which is spelt `empty` if nothing came since `open`. */
  close(empty: '{}' | '[]'): void {
    this.indent -= 2;
    if (this.lineEndsIn !== 'nothing') this.scalar(empty);
  }

  numbers(values: readonly number[], hex: boolean): void {
    const start = this.column + 2;
    let text = '[ ';
    for (let index = 0, column = start; index < values.length; index++) {
      const item = hex ? printHexadecimal(values[index]) : `${values[index]}`;
      if (column > this.width) {
        text += `${this.llvm ? ', ' : ','}\n${' '.repeat(start)}`;
        column = start;
      } else if (index > 0) text += ', ';
      text += item;
      column += item.length + 2;
    }
    this.scalar(`${text} ]`);
  }

  bytes(bytes: Uint8Array): void {
    this.scalar('[ ');
    this.pieces.push(this.pending, { bytes, column: this.column + 2, width: this.width, trailsSpace: this.llvm });
    this.pending = ' ]';
  }

  finish(): Iterable<Uint8Array> {
    return chunksOf([...this.pieces, `${this.pending}\n...\n`]);
  }

  private lineStart(): string {
    if (this.lineEndsIn === 'dash') return '';
    return this.lineEndsIn === 'key' ? `:${lineBreaks[this.indent]}` : lineBreaks[this.indent];
  }
}
