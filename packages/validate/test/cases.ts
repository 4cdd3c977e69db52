import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { readBitstream, readModule, writeBitstream, writeIr } from '@dxcontainer/bitcode';
import { parseDxil } from '@dxcontainer/dxil';
import { type RuleCode, validateModule } from '../src';

const folderOf = (name: string) => fileURLToPath(new URL(name, import.meta.url));
const read = (path: string) => readFileSync(folderOf(path), 'utf8').replaceAll('\r\n', '\n');
const namesIn = (folder: string) => readdirSync(folderOf(folder)).map((name) => name.replace(/\.ll$/, ''));

/** The valid shaders that cases start from. */
export const shaderNames = namesIn('shaders');

const headers = (text: string, key: string) =>
  [...text.matchAll(new RegExp(`^; ${key}: (.+)`, 'gm'))].map(([, value]) => value);

/**
 * A shader of `shaders/` with the lines of a change. Instructions and labels go into `main`, a definition replaces the
 * one of the same name or is added, and `; without: TEXT` takes out the lines that hold the text.
 */
export function listingOf(shader: string, change = '') {
  let listing = read(`shaders/${shader}.ll`);
  for (const text of headers(change, 'without'))
    listing = listing
      .split('\n')
      .filter((line) => !line.includes(text))
      .join('\n');
  const code: string[] = [];
  for (const [piece] of change.matchAll(/^define .*\n(?:.*\n)*?}|^[^;\n].*/gm)) {
    const name = /^(\S+|target \w+) =/.exec(piece)?.[0];
    const replaced = name && listing.split('\n').find((line) => line.startsWith(name));
    if (/^( |\w+:)/.test(piece)) code.push(piece);
    else if (replaced) listing = listing.replace(`\n${replaced}\n`, () => `\n${piece}\n`);
    else if (/^[%@]/.test(piece)) listing = listing.replace(/^define /m, (next) => `${piece}\n${next}`);
    else listing += `${piece}\n`;
  }
  return listing.replace(/^ *; the code of a case goes here$/m, () => code.join('\n'));
}

export const bitcodeOf = (listing: string) => writeIr(parseDxil(listing));

export const violationsOf = (listing: string) => validateModule(readModule(bitcodeOf(listing)));

/** The files of `cases/`. Each is named for the code that it must bring about, and then for what sets it apart. */
export const cases = namesIn('cases').map((name) => {
  const text = read(`cases/${name}.ll`);
  return {
    name,
    code: name.split('.')[0] as RuleCode,
    listing: listingOf(headers(text, 'shader')[0], text),
    /** The rules in DXC's table that the case breaks. */
    rules: headers(text, 'rule'),
    /** Words of each message that `dxv` gives, or `refuses` where it gives none to the point. Empty when it accepts. */
    verdicts: headers(text, 'dxv').filter((verdict) => verdict !== 'accepts'),
  };
});

const functionBlockId = 12;

/**
 * A module that the parser and the writer would refuse: the compute shader with one more instruction, in whose record
 * an operand is changed. An operand counts back from its instruction, so `%n` is 3 and `%x` is 2.
 */
function broken(instruction: string, field: number, distance: number) {
  const tree = readBitstream(bitcodeOf(listingOf('compute', `  ${instruction}`)));
  const body = tree.blocks[0].entries
    .filter((entry) => entry.kind === 'block')
    .find(({ id }) => id === functionBlockId);
  const records = body?.entries.filter((entry) => entry.kind === 'record') ?? [];
  // The last record is the `ret`.
  records[records.length - 2].fields[field] = distance;
  return writeBitstream(tree);
}

/** Modules whose types do not agree, with the code that each must bring about. */
export const mistyped = [
  { name: 'a float added to an integer', code: 'type-mismatch', bitcode: () => broken('%sum = add i32 %n, %n', 1, 2) },
  {
    name: 'an integer passed for a float',
    code: 'type-mismatch',
    bitcode: () => broken('%sine = call float @dx.op.unary.f32(i32 13, float %x)', 5, 3),
  },
  {
    name: 'an integer as a condition',
    code: 'type-mismatch',
    bitcode: () => broken('%either = select i1 %test, i32 1, i32 2', 2, 3),
  },
  {
    name: 'an integer converted as a float',
    code: 'bad-cast',
    bitcode: () => broken('%whole = fptoui float %x to i32', 0, 3),
  },
];
