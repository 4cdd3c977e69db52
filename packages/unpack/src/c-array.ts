import { containerHeader, containerMagic, sizeOf } from '@dxcontainer/format';
import { hasMagic } from '@dxcontainer/format/bytes';
import { type NumberList, parseNumberList } from './c-list';
import { skipTrivia } from './c-trivia';
import { checkComplete, type Decoded, failInText } from './decoded';
import { nameOfList } from './list-name';
import { statedSize } from './structure';

/** The start of the magic, in any spelling. It lets other text be passed over without reading it as C. */
const spelledMagic =
  /(?:44|68|104|1000100|'D')[\w .()]{0,12}\s*,\s*(?:0x0*58|88|0o?130|0b|b?'X'|[(/\\#])|4342_?5844|1_?128_?421_?444|0x5844|22596/i;
const token = /\w+|"(?:[^"\\\r\n]|\\.){0,4096}"?|'(?:[^'\\]|\\.)'|::|./sy;

const closers = new Map([
  ['{', '}'],
  ['[', ']'],
  ['(', ')'],
]);

/** A declaration has fewer tokens than this before its list. */
const nameReach = 48;

/** Drops the zeros that fill an array's last word, or that end it like a string. */
function withoutPadding(bytes: Uint8Array): Uint8Array {
  const size = statedSize(bytes);
  const isPadded = bytes.length - size <= 4 && bytes.subarray(size).every((byte) => byte === 0);
  return isPadded ? bytes.subarray(0, size) : bytes;
}

/** Whether a list is bytes enough to search for containers, or was meant to be one. */
function isWorthReading({ bytes, fault }: NumberList): boolean {
  const hasHeader = bytes.length >= sizeOf(containerHeader);
  if (!hasMagic(bytes, containerMagic)) return hasHeader && fault === undefined;
  // A few numbers that start with the magic are a program's table of magics.
  return hasHeader || (fault !== undefined && bytes.length > containerMagic.length);
}

function accept({ bytes, end, fault }: NumberList, variable: string | undefined, text: string): Decoded {
  const array: Decoded = { form: 'c-array', variable, bytes };
  if (!hasMagic(bytes, containerMagic)) return array;
  if (fault !== undefined) failInText('c-array', fault, text, end);
  checkComplete(array, text, end);
  return { ...array, bytes: withoutPadding(bytes) };
}

/** The lists of numbers that may hold a container, in any language's brackets. A list with nothing around it is one too. */
export function decodeCArrays(text: string): Decoded[] {
  // The YAML of a container has lists of bytes too, but those are its parts, and not the shaders of a file.
  if (!spelledMagic.test(text) || /^Parts:/m.test(text)) return [];
  const start = skipTrivia(text, 0);
  if (/\d/.test(text.charAt(start))) {
    const list = parseNumberList(text, start, undefined);
    return isWorthReading(list) ? [accept(list, undefined, text)] : [];
  }
  const arrays: Decoded[] = [];
  /** The last tokens since the array before. */
  let recent: string[] = [];
  for (let at = start; at < text.length; at = skipTrivia(text, at)) {
    token.lastIndex = at;
    const current = token.exec(text)?.[0] ?? '';
    at += current.length;
    const list = closers.has(current) ? parseNumberList(text, at, closers.get(current)) : undefined;
    at = list?.end ?? at;
    if (list !== undefined && isWorthReading(list)) {
      // The arrays inside one array all have its name.
      const isSibling = recent.length === 2 && recent[1] === ',';
      arrays.push(
        accept(list, isSibling ? arrays.at(-1)?.variable : nameOfList(recent.slice(-nameReach), current), text),
      );
      recent = [];
    } else if (recent.push(current.slice(0, 200)) > 2 * nameReach) recent = recent.slice(-nameReach);
  }
  return arrays;
}
