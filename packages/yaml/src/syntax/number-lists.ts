import type { NumberListNode, ScalarNode } from './node';
import { parseInteger } from './numbers';

const [space, comma, zero, lowerX, closing] = [32, 44, 48, 120, 93];

/** By character code. What is no digit is large enough to show in any sum of digits. */
const hexDigits = /* @__PURE__ */ Uint16Array.from({ length: 128 }, (_, code) => {
  const digit = Number.parseInt(String.fromCharCode(code), 16);
  return Number.isNaN(digit) ? 0x100 : digit;
});

const blanksAndComments = /(?:\s+|#[^\r\n]*)/y;
const item = /[^\s,[\]{}"']+/y;

/**
 * Reads flow lists of numbers, which are nearly all of a shader's YAML. A YAML library is far slower on them, and
 * refuses the under-indented continuations that LLVM accepts.
 */
export class NumberListScanner {
  /** Holds the bytes of every list. Each takes at least two characters, and untouched pages cost nothing. */
  private readonly arena: Uint8Array;
  private used = 0;
  at = 0;

  constructor(private readonly text: string) {
    this.arena = new Uint8Array((text.length >> 1) + 1);
  }

  /** The list that opens at `start`, unless it holds anything that is nested or quoted, or does not start with a number. */
  scan(start: number): NumberListNode | undefined {
    const { text } = this;
    const first = this.used;
    const list: NumberListNode = { kind: 'numbers', at: start, end: 0, values: [] };
    let wide: number[] | undefined;
    this.at = start + 1;
    for (;;) {
      if (wide === undefined) this.takeHexBytes();
      this.skipBlanks();
      if (text.charCodeAt(this.at) === closing) break;
      const isFirst = this.used === first && wide === undefined;
      const scalar = this.takeItem();
      if (scalar === undefined || (isFirst && !/^\d/.test(scalar.text))) return undefined;
      const value = parseInteger(scalar.text);
      if (wide === undefined && value >>> 0 === value && value < 0x100) this.arena[this.used++] = value;
      else if (value >>> 0 !== value) list.firstBad ??= scalar;
      else if (list.firstBad === undefined) {
        list.firstWide ??= scalar;
        wide ??= Array.from(this.arena.subarray(first, this.used));
        wide.push(value);
      }
      this.skipBlanks();
      if (text.charCodeAt(this.at) === comma) this.at++;
      else if (text.charCodeAt(this.at) !== closing) {
        // The next item follows with no comma between.
        const next = this.at;
        const following = this.takeItem();
        if (following === undefined || following.text.includes(':')) return undefined;
        list.firstBad ??= { ...scalar, text: `${scalar.text} ${following.text}` };
        this.at = next;
      }
    }
    list.end = ++this.at;
    list.values = wide ?? this.arena.subarray(first, this.used);
    return list;
  }

  /** Takes every `0xAB,` that follows. This loop is the whole cost of a large file. */
  private takeHexBytes(): void {
    const { text, arena } = this;
    const end = text.length - 5;
    let { at, used } = this;
    while (at < end) {
      const first = text.charCodeAt(at);
      if (first === space || first === 10 || first === 13) {
        at++;
        continue;
      }
      const high = text.charCodeAt(at + 2);
      const low = text.charCodeAt(at + 3);
      if (first !== zero || text.charCodeAt(at + 1) !== lowerX || (high | low) > 127) break;
      const isShort = low === comma;
      const value = isShort ? hexDigits[high] : (hexDigits[high] << 4) | hexDigits[low];
      if (value > 0xff || (!isShort && text.charCodeAt(at + 4) !== comma)) break;
      arena[used++] = value;
      at += isShort ? 4 : 5;
      if (text.charCodeAt(at) === space) at++;
    }
    this.at = at;
    this.used = used;
  }

  private skipBlanks(): void {
    while (this.text.charCodeAt(this.at) === space) this.at++;
    const next = this.text.charCodeAt(this.at);
    if (next === comma || next === closing || next === zero) return;
    for (blanksAndComments.lastIndex = this.at; blanksAndComments.test(this.text); )
      this.at = blanksAndComments.lastIndex;
  }

  private takeItem(): ScalarNode | undefined {
    const start = this.at;
    item.lastIndex = start;
    if (!item.test(this.text)) return undefined;
    this.at = item.lastIndex;
    return { kind: 'scalar', at: start, text: this.text.slice(start, this.at), quoted: false };
  }
}

/** Finds what look like flow lists of numbers. Only a parser can tell whether one lies inside a string or a comment. */
export function findNumberLists(text: string): NumberListNode[] {
  const scanner = new NumberListScanner(text);
  const lists: NumberListNode[] = [];
  for (let at = text.indexOf('['); at !== -1; at = text.indexOf('[', scanner.at)) {
    const list = scanner.scan(at);
    if (list !== undefined) lists.push(list);
  }
  return lists;
}
