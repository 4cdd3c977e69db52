import { TextBuffer, viewOf } from '@dxcontainer/format';

/** LLVM lines values up after keys of up to this length. */
const keyWidth = 16;
const spaces = /* @__PURE__ */ Array.from({ length: 64 }, (_, count) => ' '.repeat(count));

const hexOf = (value: number): string => `0x${value.toString(16).toUpperCase()}`;

/** For each byte, its text and `, ` as two little-endian numbers, then the length of that. */
const byteSpellings = /* @__PURE__ */ (() => {
  const table = new Int32Array(3 * 256);
  for (let byte = 0; byte < 256; byte++) {
    const text = `${hexOf(byte)}, `;
    const codes = Array.from(text.padEnd(6), (character) => character.charCodeAt(0));
    table.set(
      [codes[0] | (codes[1] << 8) | (codes[2] << 16) | (codes[3] << 24), codes[4] | (codes[5] << 8), text.length],
      3 * byte,
    );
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
  readonly text: TextBuffer;
  private indent = -2;
  private lineStart = 0;
  /** The spaces between the last key and a value on its line. */
  private padding = 0;
  /** What the current line ends in: a key that awaits its value, a list's dash, or nothing. */
  private lineEndsIn: 'key' | 'dash' | 'nothing' = 'key';
  private readonly width: number;

  constructor(
    /** Whether to print exactly as obj2yaml does. */
    readonly llvm: boolean,
    capacity: number,
  ) {
    this.text = new TextBuffer(capacity);
    this.width = llvm ? 70 : 114;
  }

  key(name: string): void {
    this.startLine();
    this.text.write(name);
    this.text.write(':');
    this.padding = Math.max(1, keyWidth - name.length);
    this.lineEndsIn = 'key';
  }

  dash(): void {
    this.startLine();
    this.text.write('- ');
    this.padding = 0;
    this.lineEndsIn = 'dash';
  }

  scalar(text: string): void {
    this.text.write(spaces[this.padding]);
    this.text.write(text);
    this.endLine();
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
    const column = this.openList();
    for (const value of values) {
      if (this.text.length - this.lineStart > this.width) {
        if (!this.llvm) this.text.length--;
        this.endLine();
        this.text.write(' '.repeat(column));
      }
      this.text.write(`${hex ? hexOf(value) : value}, `);
    }
    this.closeList(values.length);
  }

  bytes(bytes: Uint8Array): void {
    const { text, width } = this;
    const column = this.openList();
    const lines = Math.ceil(bytes.length / Math.max(1, Math.ceil((width - column) / 6)));
    const room = 6 * bytes.length + lines * (column + 1);
    text.reserve(room);
    text.bytes.fill(32, text.length, text.length + room);
    // LLVM leaves a space at the end of each line.
    text.length = spellBytes(bytes, viewOf(text.bytes), text.length, column, width, this.llvm ? 0 : 1);
    this.closeList(bytes.length);
  }

  /** Returns the column of the first item. */
  private openList(): number {
    this.text.write(spaces[this.padding]);
    this.text.write('[ ');
    return this.text.length - this.lineStart;
  }

  private closeList(count: number): void {
    if (count > 0) this.text.length -= ', '.length;
    this.text.write(' ]');
    this.endLine();
  }

  private startLine(): void {
    if (this.lineEndsIn === 'dash') return;
    if (this.lineEndsIn === 'key') this.endLine();
    this.text.write(spaces[this.indent]);
  }

  private endLine(): void {
    this.text.endLine();
    this.lineStart = this.text.length;
    this.lineEndsIn = 'nothing';
  }
}
