import { DxError, enforceLimit, expectBytes, type SourceFile, wordAt } from '@dxcontainer/format';
import { decodeUtf8 } from '@dxcontainer/format/text';
import { openPdbStreams } from './pdb';

/** What FXC keeps of a compilation. */
export interface FxcSources {
  files: SourceFile[];
  /** By name: `hlslTarget`, `hlslEntry`, `hlslFlags` (the `D3DCOMPILE` bits) and `hlslDefines`. */
  settings: Map<string, string>;
}

const infoStream = 1;
const moduleListStream = 3;
/** After the version, time, age and GUID. */
const streamNamesOffset = 28;
/** The list's 64-byte header, and then the fields of the first module that come before its stream. */
const moduleStreamOffset = 64 + 34;
const environmentSymbol = 0x113d;
const sourcePrefix = '/src/files/';

const halfAt = (bytes: Uint8Array, at: number): number => wordAt(bytes, at) & 0xffff;

function textsOf(bytes: Uint8Array): string[] {
  enforceLimit('inflatedBytes', bytes.length, "bytes of a PDB's names", { offset: 0 });
  return decodeUtf8(bytes).split('\0', 2 ** 20);
}

/** The streams that have names, in the order in which they were made. */
function readStreamNames(info: Uint8Array): { name: string; index: number }[] {
  const namesStart = streamNamesOffset + 4;
  const names = info.subarray(namesStart, namesStart + wordAt(info, streamNamesOffset));
  // A hash table: its count and capacity, two sets of bits for the used and the deleted slots, then the used ones.
  let at = namesStart + names.length;
  const count = wordAt(info, at);
  at += 8;
  for (let set = 0; set < 2 && at < info.length; set++) at += 4 + 4 * wordAt(info, at);
  if (at + 8 * count > info.length) {
    throw new DxError('bad-pdb', 'damaged PDB: its table of named streams is cut short', { offset: 0 });
  }
  let nameBytes = 0;
  const streams = Array.from({ length: count }, (_, slot) => {
    const start = wordAt(info, at + 8 * slot);
    const name = names.subarray(start, names.indexOf(0, start));
    nameBytes += name.length;
    enforceLimit('rereads', Math.floor(nameBytes / info.length), 'reads of the same bytes', { offset: 0 });
    return { name: decodeUtf8(name), index: wordAt(info, at + 8 * slot + 4) };
  });
  return streams.sort((left, right) => left.index - right.index);
}

/** A module's symbols each start with their length and kind. The environment has a flag byte, then names and values. */
function readSettings(symbols: Uint8Array): Map<string, string> {
  const settings = new Map<string, string>();
  let at = 4;
  while (at < symbols.length && halfAt(symbols, at + 2) !== environmentSymbol) at += 2 + halfAt(symbols, at);
  const texts = textsOf(symbols.subarray(at + 5, at + 2 + halfAt(symbols, at)));
  for (let index = 0; index + 1 < texts.length && texts[index] !== ''; index += 2) {
    settings.set(texts[index], texts[index + 1]);
  }
  return settings;
}

/** The sources in a PDB that FXC wrote, which is also what an SPDB part holds. Offsets in errors are into the PDB. */
export function readFxcSources(pdb: Uint8Array): FxcSources {
  expectBytes(pdb, 'pdb');
  const readStream = openPdbStreams(pdb);
  const streams = readStreamNames(readStream(infoStream));
  // A stream's name is in lower case. The table of strings has the path as it was typed, before that spelling.
  const strings = streams.find(({ name }) => name === '/names');
  const typed = strings === undefined ? [] : textsOf(readStream(strings.index).subarray(12)).reverse();
  const spellings = new Map(typed.map((text) => [text.toLowerCase(), text]));
  let size = 0;
  const files = streams
    .filter(({ name }) => name.startsWith(sourcePrefix))
    .map(({ name, index }) => {
      const path = name.slice(sourcePrefix.length);
      const content = readStream(index);
      size += content.length;
      enforceLimit('rereads', Math.floor(size / pdb.length), 'reads of the same bytes', { offset: 0 });
      return { name: spellings.get(path.toLowerCase()) ?? path, content };
    });
  return { files, settings: readSettings(readStream(halfAt(readStream(moduleListStream), moduleStreamOffset))) };
}
