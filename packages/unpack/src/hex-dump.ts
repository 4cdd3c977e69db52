import { enforceLimit } from '@dxcontainer/format';
import { placeInText } from '@dxcontainer/format/text';
import { checkComplete, type Decoded, digitValue, failInText } from './decoded';

/** How far into a text the first line may lie, below a prompt or a heading. */
const headLength = 4096;

/** An offset, and then the magic of a container or a PDB. The group is set where each word's last byte comes first. */
const firstLine =
  /^[ \t]*[\da-f]{4,16}:?[ \t]+(?:44 ?58 ?42 ?43|4d ?69 ?63 ?72|(5844 4342|43425844|694d 7263|7263694d))/im;

/** A `*` for lines that repeat the one before, or an offset with its groups of digits. Three blanks end the digits. */
const dumpLine = /\s*(?:(\*)|([\da-f]{4,16}):?(?!\S)(?:[ \t]*((?:(?:[\da-f]{2}){1,32}(?!\S)[ \t]{0,2}){1,256}))?).*/iy;

const shortWord = /(?<=[\da-f]{8}:?) (?=[ \da-f]{7}[\da-f] )( {2,6})([\da-f]{2,6})(?= )/gi;

/** A terminal leaves its colour codes in a dump, and a web page its no-break spaces. */
const plain = (text: string): string => text.replace(/\p{Cc}\[[\d;]*m/gu, '').replaceAll('\xa0', ' ');

interface Line {
  /** Where the line's text starts. */
  at: number;
  offset: string;
  bytes: number[];
  followsRepeats: boolean;
}

function bytesOf(digits: string, isReversed: boolean): number[] {
  const bytes: number[] = [];
  for (const group of digits.split(/\s+/)) {
    for (let pair = 0; pair < group.length; pair += 2) {
      const at = isReversed ? group.length - 2 - pair : pair;
      bytes.push(16 * digitValue(group.charCodeAt(at)) + digitValue(group.charCodeAt(at + 1)));
    }
  }
  return bytes;
}

/** Yields the lines from `start` on, up to the first that is no part of a dump. */
function* readLines(text: string, start: number, isReversed: boolean): Generator<Line> {
  let followsRepeats = false;
  for (let next = start; ; ) {
    dumpLine.lastIndex = next;
    const match = dumpLine.exec(text);
    if (match === null) return;
    const [whole, star, offset, digits = ''] = match;
    next = dumpLine.lastIndex;
    const at = next - whole.trimStart().length;
    if (star === undefined) yield { at, offset, bytes: bytesOf(digits, isReversed), followsRepeats };
    followsRepeats = star !== undefined;
  }
}

/** The bytes of a dump with offsets, from `xxd`, `hexdump`, `od` or `Format-Hex`, that starts with a container or a PDB. */
export function decodeHexDump(dump: string): Decoded | undefined {
  const opening = firstLine.exec(plain(dump.slice(0, headLength)));
  if (opening === null) return undefined;
  const isReversed = opening[1] !== undefined;
  // `xxd -e` puts blanks before the digits of a last word that is not whole. Behind them, they end the digits as usual.
  const text = isReversed ? plain(dump).replace(shortWord, ' $2$1') : plain(dump);
  const [first, second] = readLines(text, opening.index, isReversed);
  // Later lines may have characters beside them that pass for digits. The first has those of the magic, which do not.
  const width = first?.bytes.length;
  const step = (radix: number): number => Number.parseInt(second?.offset, radix) - Number.parseInt(first.offset, radix);
  // Without an offset of zero or a second line, these are plain digits that happen to repeat the magic.
  const radix = width ? ([16, 8, 10].find((each) => step(each) === width) ?? (/^0+$/.test(first.offset) && 16)) : false;
  if (!radix) return undefined;

  let bytes = new Uint8Array(text.length >> 1);
  let [length, end] = [0, 0];
  let base = Number.parseInt(first.offset, radix);
  for (const line of readLines(text, opening.index, isReversed)) {
    // The dump of another file may follow.
    if (line.offset === first.offset) base = Number.parseInt(first.offset, radix) - length;
    const offset = Number.parseInt(line.offset, radix) - base;
    // The last line may give the length alone, which a dump of words has rounded up.
    const isLength = line.bytes.length === 0 && offset < length && offset > length - 4;
    if (offset !== length && !isLength && !(line.followsRepeats && offset > length && length >= width)) {
      const reason = `the dump has ${length} bytes before this line, whose offset needs ${offset}: a line is missing, or the one above is damaged`;
      failInText('hex', reason, text, line.at);
    }
    if (offset + width > bytes.length) {
      enforceLimit('inflatedBytes', offset, 'bytes of a dump', placeInText(text.slice(0, line.at + 80), line.at));
      const grown = new Uint8Array(2 * (offset + width));
      grown.set(bytes);
      bytes = grown;
    }
    for (; length < offset; length++) bytes[length] = bytes[length - width];
    const own = line.bytes.slice(0, width);
    bytes.set(own, offset);
    length = offset + own.length;
    end = line.at;
  }
  const decoded: Decoded = { form: 'hex', bytes: bytes.subarray(0, length) };
  checkComplete(decoded, text, end);
  return decoded;
}
