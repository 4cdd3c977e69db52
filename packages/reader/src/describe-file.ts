import { hasMagic } from '@dxcontainer/format/bytes';
import { decodeUtf8 } from '@dxcontainer/format/text';
import { describeKind, type FileKind, identify } from './identify';

const archives: [magic: string, name: string][] = [
  ['PK\x03\x04', 'zip'],
  ['\x1f\x8b\x08', 'gzip'],
  ['\x28\xb5\x2f\xfd', 'Zstandard'],
  ['\xfd7zXZ\0', 'xz'],
  ['7z\xbc\xaf\x27\x1c', '7z'],
  ['BZh', 'bzip2'],
  ['\x04\x22\x4d\x18', 'LZ4'],
  ['Rar!\x1a\x07', 'RAR'],
  ['MSCF\0', 'cab'],
  ['\x78\x9c', 'zlib'],
  ['\x78\xda', 'zlib'],
];

/** A container's magic behind a byte order mark, in UTF-8 and in both kinds of UTF-16. */
const magicsAsText = ['\xef\xbb\xbfDXBC', '\xff\xfeD\0X\0B\0C\0', '\xfe\xff\0D\0X\0B\0C'];

/** The words for a binary that was decoded as text and saved again. */
export const savedAsText =
  "a container that was damaged by being saved as text, as by PowerShell's > or Out-File: write it to a file directly";

/** FXC's listing comes before its array, and may be long. */
const textHeadBytes = 2 ** 20;

/** The first numbers of a list: four bytes, or one word. */
const listOpening =
  /(?:^|[{[(])(?:\s|\/\/.{0,200}\r?\n|\/\*[^*]{0,200}\*\/){0,100}(\d\w*)\s*,\s*(\d\w*)\s*,\s*(\d\w*)\s*,\s*(\d\w*)/g;

/** The kind of a shader for another API that a text holds as a list of numbers. */
function identifyInList(text: string): FileKind | undefined {
  for (const [, ...items] of text.matchAll(listOpening)) {
    const values = items.map((item) => Number(item.replace(/_|[ui]\d*$/gi, '')));
    const kind = identify(values[0] > 0xff ? new Uint8Array(Uint32Array.from(values).buffer) : Uint8Array.from(values));
    if (kind === 'spir-v' || kind === 'direct3d9') return kind;
  }
  return undefined;
}

function explainUnknown(bytes: Uint8Array): string | undefined {
  const archive = archives.find(([magic]) => hasMagic(bytes, magic));
  if (archive !== undefined) return `a compressed archive (${archive[1]}): extract it first`;
  if (magicsAsText.some((magic) => hasMagic(bytes, magic))) return savedAsText;
  const text = decodeUtf8(bytes.subarray(0, textHeadBytes));
  if (/^\ufeff?version https:\/\/\S*git-lfs\S*\s/.test(text)) {
    return 'a Git LFS pointer, and not the file that it stands for: run git lfs pull';
  }
  const listed = text.includes('\0') ? undefined : identifyInList(text);
  return listed && `${describeKind(listed)} in a C array`;
}

/**
 * What a file is, in words that follow "the file is". For a file of no known kind, it names the cause where it can.
 *
 * ```ts
 * describeFile(readFileSync('shaders.zip')); // 'a compressed archive (zip): extract it first'
 * ```
 */
export function describeFile(bytes: Uint8Array): string {
  const kind = identify(bytes);
  return (kind === 'unknown' ? explainUnknown(bytes) : undefined) ?? describeKind(kind);
}
