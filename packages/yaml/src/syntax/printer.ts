import { TextBuffer, viewOf } from '@dxcontainer/format';

/** LLVM lines values up after keys of up to this length. */
const keyWidth = 16;
const lineBreaks = /* @__PURE__ */ Array.from({ length: 32 }, (_, indent) => '\n'.padEnd(1 + indent));
const colons = /* @__PURE__ */ Array.from({ length: keyWidth }, (_, padding) => ':'.padEnd(1 + padding));

const hexOf = (value: number): string => `0x${value.toString(16).toUpperCase()}`;

/** For each byte, its text and `, ` as two little-endian numbers, then the length of that. */
const byteSpellings = /* @__PURE__ */ (() => {
  const digitOf = (nibble: number): number => '0123456789ABCDEF'.charCodeAt(nibble);
  const [prefix, separator] = [0x7830, 0x202c];
  const table = new Int32Array(3 * 256);
  for (let byte = 0, at = 0; byte < 256; byte++) {
    const low = digitOf(byte & 15);
    const isShort = byte < 16;
    table[at++] = prefix | (isShort ? (low << 16) | (separator << 24) : (digitOf(byte >> 4) << 16) | (low << 24));
    table[at++] = isShort ? 0x2020 : separator;
    table[at++] = isShort ? 5 : 6;
  }
  return table;
})();

/** Writes bytes as `0xAB, ` over spaces, breaking each line that passes `width`. Returns where the text ends. */
function spellBytes(
  bytes: Uint8Array,
  out: DataView,
  start: number,
  column: number,
  width: number,
  backUp: number,
): number {
  let at = start;
  let lineEnd = start - column + width;
  for (let index = 0; index < bytes.length; index++) {
    if (at > lineEnd) {
      at -= backUp;
      out.setUint8(at++, 10);
      lineEnd = at + width;
      at += column;
    }
    const entry = 3 * bytes[index];
    out.setInt32(at, byteSpellings[entry], true);
    out.setUint16(at + 4, byteSpellings[entry + 1], true);
    at += byteSpellings[entry + 2];
  }
  return at;
}

/** Lays YAML out as LLVM does. */
export class YamlPrinter {
  private readonly text: TextBuffer;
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
    capacity: number,
  ) {
    this.text = new TextBuffer(capacity);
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
      const item = hex ? hexOf(values[index]) : `${values[index]}`;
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
    const { text, width } = this;
    const column = this.column + 2;
    this.scalar('[ ');
    text.writeLong(this.pending);
    const lines = Math.ceil(bytes.length / Math.max(1, Math.ceil((width - column) / 6)));
    const room = 6 * bytes.length + lines * (column + 1);
    text.reserve(room);
    text.bytes.fill(32, text.length, text.length + room);
    // LLVM leaves a space at the end of each line.
    text.length = spellBytes(bytes, viewOf(text.bytes), text.length, column, width, this.llvm ? 0 : 1);
    if (bytes.length > 0) text.length -= ', '.length;
    this.pending = ' ]';
  }

  finish(): Uint8Array {
    this.text.writeLong(`${this.pending}\n...\n`);
    return this.text.toBytes();
  }

  private lineStart(): string {
    if (this.lineEndsIn === 'dash') return '';
    return this.lineEndsIn === 'key' ? `:${lineBreaks[this.indent]}` : lineBreaks[this.indent];
  }
}
