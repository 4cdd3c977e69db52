import { containerHeader, partHeader, readRecord, sizeOf, wordAt } from '@dxcontainer/format';
import { savedAsText } from './describe-file';

const [lineFeed, carriageReturn] = [10, 13];

function countLineEnds(bytes: Uint8Array): { lf: number; crlf: number } {
  const counts = { lf: 0, crlf: 0 };
  for (let at = bytes.indexOf(lineFeed); at !== -1; at = bytes.indexOf(lineFeed, at + 1)) {
    counts[bytes[at - 1] === carriageReturn ? 'crlf' : 'lf']++;
  }
  return counts;
}

/** Whether the bytes are UTF-8 that is not all ASCII. Code and digests are too random to be that by chance. */
function isRecoded(bytes: Uint8Array): boolean {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes).length < bytes.length;
  } catch {
    return false;
  }
}

/** Whether a CR before each LF is what made the file longer than it states. */
function gainedReturns(bytes: Uint8Array, crlf: number): boolean {
  // The digest may have gained one too, which moves the stated size.
  const head = bytes.subarray(0, 2 * sizeOf(containerHeader));
  const undone = head.filter((byte, at) => byte !== carriageReturn || head[at + 1] !== lineFeed);
  if (undone.length < sizeOf(containerHeader)) return false;
  const gained = bytes.length - readRecord(containerHeader, undone, 0).fileSize;
  // PowerShell also ends the file with a line break.
  return gained > 0 && gained <= (crlf > 1 ? crlf + 1 : crlf);
}

/** Whether the last part starts earlier than the table says. A file that was cut short keeps its parts in place. */
function lostBytesInside(bytes: Uint8Array, lf: number): boolean {
  const { fileSize, partCount } = readRecord(containerHeader, bytes, 0);
  const lost = fileSize - bytes.length;
  const lastEntry = sizeOf(containerHeader) + 4 * (partCount - 1);
  if (lost <= 0 || lost > lf || partCount === 0 || lastEntry + 4 > bytes.length) return false;
  const start = wordAt(bytes, lastEntry);
  const size = fileSize - start - sizeOf(partHeader);
  for (let at = Math.max(0, start - lost); at <= start && at + sizeOf(partHeader) <= bytes.length; at++) {
    const header = readRecord(partHeader, bytes, at);
    // Where the part is in place, only a loss of less than a word is more likely a lost CR than a cut.
    if (header.size === size && /^\w{4}$/.test(header.name)) return at < start || lost < 3;
  }
  return false;
}

/** How a container was damaged. `isSure` is false where a cut leaves the same marks. */
export interface TextDamage {
  /** Follows "the file is". */
  cause: string;
  isSure: boolean;
}

/** Looks for the marks of a program that took a container for text. Call it where the stated size is not the file's. */
export function findTextDamage(bytes: Uint8Array): TextDamage | undefined {
  const { lf, crlf } = countLineEnds(bytes);
  const converted = (how: string): string =>
    `a container that was damaged by a conversion of line ends (${how}), as by Git or a copy in text mode`;
  const { fileSize, majorVersion } = readRecord(containerHeader, bytes, 0);
  if (bytes.at(-1) === lineFeed && (majorVersion !== 1 || fileSize < bytes.length - 2) && isRecoded(bytes)) {
    return { cause: savedAsText, isSure: true };
  }
  if (lf === 0 && gainedReturns(bytes, crlf)) return { cause: converted('LF to CRLF'), isSure: true };
  return crlf === 0 && lostBytesInside(bytes, lf) ? { cause: converted('CRLF to LF'), isSure: false } : undefined;
}
