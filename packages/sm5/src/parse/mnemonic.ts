import { attempt, DxError, type EnumTable } from '@dxcontainer/format';
import { nearest } from '@dxcontainer/format/text';
import { ResourceDimension, SyncFlag, UavFlag } from '../tokens/enums';
import { type OpcodeInfo, opcodesByName } from '../tokens/opcodes';
import { quoted, type Scanner, suggestion, valueOfWord } from './scanner';

/** What the first word of a line says: an opcode, and its suffixes. */
export interface Mnemonic {
  info: OpcodeInfo;
  /** `undefined` until a suffix gives it. */
  mode: number | undefined;
  flags: number;
  saturate: boolean;
}

/** The names in Microsoft's reference pages, where FXC prints another. */
const aliases = {
  ld_ms: 'ldms',
  ld2dms: 'ldms',
  emitthencut: 'emit_then_cut',
  emitthencut_stream: 'emit_then_cut_stream',
  dcl_maxoutputvertexcount: 'dcl_maxout',
  dcl_gs_instance_count: 'dcl_gsinstances',
};

const byLoweredName = new Map([
  ...[...opcodesByName].map(([name, info]) => [name.toLowerCase(), info] as const),
  ...Object.entries(aliases).map(([alias, name]) => [alias, opcodesByName.get(name)] as const),
]);
byLoweredName.delete('customdata');

/** No opcode with its suffixes is nearly this long. A longer word is cut, to keep the work on it small. */
const longestWord = 100;

/** These two only announce what follows in parentheses. */
const announcements = ['aoffimmi', 'indexable'];
const { unknown: _unknown, raw_buffer: _raw, structured_buffer: _structured, ...typedDimensions } = ResourceDimension;

function modeSuffixesOf({ name, modeKind, modeSuffixes }: OpcodeInfo): EnumTable {
  if (modeKind === 'dimension') return typedDimensions;
  if (modeKind === 'syncFlags') return SyncFlag;
  if (name === 'dcl_interface') return { dynamicindexed: 1 };
  return modeSuffixes ?? {};
}

const flagSuffixesOf = ({ name }: OpcodeInfo): EnumTable => (name.startsWith('dcl_uav') ? UavFlag : {});

/** Adds one suffix, and says whether the opcode has it. */
function addSuffix(mnemonic: Mnemonic, suffix: string): boolean {
  const { info } = mnemonic;
  const mode = valueOfWord(modeSuffixesOf(info), suffix);
  const flag = valueOfWord(flagSuffixesOf(info), suffix);
  if (mode !== undefined && (mnemonic.mode === undefined || info.modeKind === 'syncFlags')) {
    mnemonic.mode = (mnemonic.mode ?? 0) | mode;
  } else if (flag !== undefined) mnemonic.flags |= flag;
  else if (info.isDeclaration) return false;
  // FXC prints `_sat` for the flag of `sync` that has the same bit.
  else if (suffix === 'sat') mnemonic.saturate = info.modeKind !== 'syncFlags';
  else return announcements.includes(suffix);
  return true;
}

/** The mnemonic with more suffixes, such as the `_uint` after the types of `resinfo`. */
export function withSuffixes(scanner: Scanner, mnemonic: Mnemonic, suffixes: string): Mnemonic {
  const extended = { ...mnemonic };
  const { info } = mnemonic;
  let at = scanner.at - suffixes.length;
  for (const suffix of suffixes.toLowerCase().split('_').slice(1)) {
    if (!addSuffix(extended, suffix)) {
      const general = info.isDeclaration ? [] : ['sat', ...announcements];
      const known = [...Object.keys({ ...modeSuffixesOf(info), ...flagSuffixesOf(info) }), ...general];
      const others = known.filter((name) => name !== suffix).map((name) => `_${name}`);
      scanner.fail(
        `${info.name} cannot take the suffix ${quoted(`_${suffix}`)} here${suggestion(`_${suffix}`, others)}`,
        at,
      );
    }
    at += suffix.length + 1;
  }
  return extended;
}

/** The opcode with the longest name that the word starts with, and the length of that name. */
export function findOpcode(word: string): [info: OpcodeInfo, length: number] | undefined {
  const lowered = word.slice(0, longestWord).toLowerCase();
  for (let end = lowered.length; end > 0; end = lowered.lastIndexOf('_', end - 1)) {
    const info = byLoweredName.get(lowered.slice(0, end));
    if (info !== undefined) return [info, end];
  }
  return undefined;
}

const lineWords = [...opcodesByName.keys(), 'dcl_immediateConstantBuffer', 'printf', 'errorf'].filter(
  (name) => name !== 'customdata',
);

function decompose(scanner: Scanner, word: string): Mnemonic {
  const [info, length] = findOpcode(word) ?? [];
  const plain = info && { info, mode: undefined, flags: 0, saturate: false };
  const mnemonic = plain && attempt(() => withSuffixes(scanner, plain, word.slice(length)));
  if (mnemonic !== undefined && !(mnemonic instanceof DxError)) return mnemonic;
  const name = word.slice(0, longestWord).replace(/_(sat|n?z|indexable|aoffimmi)(?=_|$)/gi, '');
  // `sample_lod` is more likely another opcode, misspelt, than `sample` with a wrong suffix.
  if (mnemonic !== undefined && (nearest(name, lineWords, 2) ?? info?.name) === info?.name) throw mnemonic;
  return scanner.fail(
    `no instruction is named ${quoted(word)}${suggestion(name, lineWords)}`,
    scanner.at - word.length,
  );
}

const knownWords = new Map<string, Mnemonic>();
const mostKnownWords = 4096;

/** The mnemonic of a word that was seen before. */
export const knownMnemonic = (word: string): Mnemonic | undefined => knownWords.get(word);

/** The mnemonic of the word that the scanner has just read. */
export function parseMnemonic(scanner: Scanner, word: string): Mnemonic {
  const mnemonic = decompose(scanner, word);
  // A slice would keep its whole listing in memory, so the key is a copy.
  if (knownWords.size < mostKnownWords && word.length < longestWord) knownWords.set([...word].join(''), mnemonic);
  return mnemonic;
}
