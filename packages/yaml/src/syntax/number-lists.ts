import type { NumberListNode, ScalarNode } from './node';
import { parseInteger } from './numbers';

const [space, comma, zero, lowerX, closing] = [32, 44, 48, 120, 93];

/** By character code. What is no digit is large enough to show in any sum of digits. */
const hexDigits = /* @__PURE__ */ Uint16Array.from({ length: 128 }, (_, code) => {
  const digit = Number.parseInt(String.fromCharCode(code), 16);
  return Number.isNaN(digit) ? 0x100 : digit;
});

const blanksAndComments = /(?:\s+|#[^\r\n]*)/y;
/** A key with nothing after it, and the start of the line of its first item. The group is the key's indentation. */
const blockOpening = /^([ -]*)\w+:(?=[ \t]*(?:#.*)?\r?\n *- +\d)/gm;
/** The rest of a line, lines with nothing but a comment, and the next line's indentation. */
const toNextLine = /(?:[ \t]+#.*|[ \t]*)(?:\r?\n(?:[ \t]*(?:#.*)?\r?\n){0,99}( *)|$)/y;
const blockItem = /- +(\w+)/y;
/** A shorter block list is left to the parser, where it costs little. */
const longBlock = 32;

const item = /[^\s,[\]{}"']+/y;

/**
 * Reads lists of numbers, which are nearly all of a shader's YAML. A YAML library is far slower on them, and
 * refuses the under-indented continuations that LLVM accepts.
 */
export class NumberListScanner {
  /** Holds the bytes of every list. Each takes at least two characters, so half the text's length is enough, and untouched pages cost nothing. */
  private readonly arena: Uint8Array;
  private used = 0;
  /** Where the current list starts in the arena. */
  private first = 0;
  /** The current list's values, once one of them is no byte. */
  private wide: number[] | undefined;
  at = 0;

  constructor(private readonly text: string) {
    this.arena = new Uint8Array((text.length >> 1) + 1);
  }

  private open(at: number): NumberListNode {
    this.first = this.used;
    this.wide = undefined;
    return { kind: 'numbers', at, end: 0, values: [] };
  }

  private add(list: NumberListNode, scalar: ScalarNode): void {
    const value = parseInteger(scalar.text);
    if (this.wide === undefined && value >>> 0 === value && value < 0x100) this.arena[this.used++] = value;
    else if (value >>> 0 !== value) list.firstBad ??= scalar;
    else if (list.firstBad === undefined) {
      list.firstWide ??= scalar;
      this.wide ??= Array.from(this.arena.subarray(this.first, this.used));
      this.wide.push(value);
    }
  }

  private close(list: NumberListNode, end: number): NumberListNode {
    list.end = end;
    list.values = this.wide ?? this.arena.subarray(this.first, this.used);
    return list;
  }

  /** The flow list that opens at `start`, unless it holds anything nested or quoted, or does not start with a number. */
  scan(start: number): NumberListNode | undefined {
    const { text } = this;
    const list = this.open(start);
    this.at = start + 1;
    for (;;) {
      if (this.wide === undefined) this.takeHexBytes();
      this.skipBlanks();
      if (text.charCodeAt(this.at) === closing) break;
      const isFirst = this.used === this.first && this.wide === undefined;
      const scalar = this.takeItem();
      if (scalar === undefined || (isFirst && !/^\d/.test(scalar.text))) return undefined;
      this.add(list, scalar);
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
    return this.close(list, ++this.at);
  }

  /** The long list with one `- 66` on each line, as PyYAML writes it, below a key that is indented by `keyIndent`. */
  scanBlock(afterKey: number, keyIndent: number): NumberListNode | undefined {
    const { text } = this;
    const indent = this.takeLineEnd(afterKey);
    if (indent === undefined || indent < keyIndent) return undefined;
    const list = this.open(this.at);
    list.afterKey = afterKey;
    for (let count = 1; ; count++) {
      blockItem.lastIndex = this.at;
      const digits = blockItem.exec(text)?.[1];
      if (digits === undefined) return undefined;
      const end = blockItem.lastIndex;
      this.add(list, { kind: 'scalar', at: end - digits.length, text: digits, quoted: false });
      const next = this.takeLineEnd(end);
      if (next === indent && text.startsWith('- ', this.at)) continue;
      const isOver = next !== undefined && next <= keyIndent && text[this.at] !== '#';
      return isOver && count >= longBlock ? this.close(list, end) : undefined;
    }
  }

  /** Goes to the content of the next line and gives its indentation, unless the line at `from` holds more. */
  private takeLineEnd(from: number): number | undefined {
    toNextLine.lastIndex = from;
    const match = toNextLine.exec(this.text);
    this.at = match === null ? from : toNextLine.lastIndex;
    return match === null ? undefined : (match[1]?.length ?? 0);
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

/** Finds what look like lists of numbers. Only a parser can tell whether one lies inside a string or a comment. */
export function findNumberLists(text: string): NumberListNode[] {
  const scanner = new NumberListScanner(text);
  const lists: NumberListNode[] = [];
  for (let at = text.indexOf('['); at !== -1; at = text.indexOf('[', scanner.at)) {
    const list = scanner.scan(at);
    if (list !== undefined) lists.push(list);
  }
  for (const { 0: key, 1: before, index } of text.matchAll(blockOpening)) {
    const list = scanner.scanBlock(index + key.length, before.length);
    if (list !== undefined) lists.push(list);
  }
  // A comment in a list of one style may hold what looks like a list of the other.
  let end = 0;
  return lists
    .sort((left, right) => (left.afterKey ?? left.at) - (right.afterKey ?? right.at))
    .filter((list) => {
      if ((list.afterKey ?? list.at) < end) return false;
      end = list.end;
      return true;
    });
}
