import { containerHeader, containerMagic, sizeOf } from '@dxcontainer/format';
import { hasMagic } from '@dxcontainer/format/bytes';
import { type NumberList, parseNumberList } from './c-list';
import { skipTrivia } from './c-trivia';
import { checkComplete, type Decoded, failInText } from './decoded';
import { statedSize } from './structure';

/** The start of the magic, in any spelling. It lets other text be passed over without reading it as C. */
const spelledMagic = /(?:44|68|104|'D')[ul]*\s*,\s*(?:0x0*58|88|0130|'X'|[(/\\])|43425844|1128421444|0x5844|22596/i;
const token = /\w+|"(?:[^"\\\r\n]|\\.){0,4096}"?|'(?:[^'\\]|\\.)'|./sy;

/** Drops the zeros that fill an array's last word, or that end it like a string. */
function withoutPadding(bytes: Uint8Array): Uint8Array {
  const size = statedSize(bytes);
  const isPadded = bytes.length - size <= 4 && bytes.subarray(size).every((byte) => byte === 0);
  return isPadded ? bytes.subarray(0, size) : bytes;
}

function accept({ bytes, end, fault }: NumberList, variable: string | undefined, text: string): Decoded[] {
  const array: Decoded = { form: 'c-array', variable, bytes };
  const hasHeader = bytes.length >= sizeOf(containerHeader);
  if (!hasMagic(bytes, containerMagic)) return fault === undefined && hasHeader ? [array] : [];
  // A few numbers that start with the magic are a program's table of magics.
  if (!hasHeader && (fault === undefined || bytes.length === containerMagic.length)) return [];
  if (fault !== undefined) failInText('c-array', fault, text, end);
  checkComplete(array, text, end);
  return [{ ...array, bytes: withoutPadding(bytes) }];
}

/** The arrays of a C, C++ or C# text that may hold a container. A list of numbers with nothing around it is one too. */
export function decodeCArrays(text: string): Decoded[] {
  if (!spelledMagic.test(text)) return [];
  const start = skipTrivia(text, 0);
  if (/\d/.test(text.charAt(start))) return accept(parseNumberList(text, start, undefined), undefined, text);

  const arrays: Decoded[] = [];
  let variable: string | undefined;
  let previous = '';
  let isAssigned = false;
  for (let at = start; at < text.length; at = skipTrivia(text, at)) {
    token.lastIndex = at;
    const current = token.exec(text)?.[0] ?? '';
    at += current.length;
    // In `byte[] code = new byte[] {`, the name is the last one before the equals sign.
    if ('[={'.includes(current) && !isAssigned && /^[A-Za-z_]/.test(previous)) variable = previous;
    if (current === '=') isAssigned = true;
    else if (current === ';') [variable, isAssigned] = [undefined, false];
    else if (current === '{') {
      const list = parseNumberList(text, at, '}');
      arrays.push(...accept(list, variable, text));
      at = list.end;
      isAssigned = false;
    }
    previous = current;
  }
  return arrays;
}
