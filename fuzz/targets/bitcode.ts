import {
  type IrModule,
  parseIr,
  printModule,
  readBitstream,
  readIr,
  readModule,
  writeBitstream,
  writeIr,
} from '@dxcontainer/bitcode';
import { attempt, DxError, placed, TextBuffer } from '@dxcontainer/format';
import { equalBytes } from '@dxcontainer/format/bytes';
import { decodeUtf8, encodeUtf8 } from '@dxcontainer/format/text';
import { holdsModule, readContainer, readProgram } from '@dxcontainer/reader';
import { mutate, pick, type Random } from '../mutate';
import { ofText, type Seeds, type Target } from '../target';

function print(bitcode: Uint8Array): string {
  const text = new TextBuffer();
  printModule(readModule(bitcode), text);
  return text.toString();
}

/** What must not fail, such as reading what we have written. */
function surely<T>(work: () => T): T {
  const result = attempt(work);
  if (result instanceof DxError) throw new Error(`an error too late: ${result.message}`);
  return result;
}

/** Whatever parses can be written, and its listing parses to the same listing. */
function checkText(input: Uint8Array): string {
  const ir = parseIr(decodeUtf8(input));
  const text = surely(() => print(writeIr(ir)));
  if (surely(() => print(writeIr(parseIr(text)))) !== text) throw new Error('the listing changes when it is parsed');
  return text;
}

function checkIr(ir: IrModule): string {
  // The writer's errors are about objects, which have no place.
  const bitcode = placed({ offset: 0 }, () => writeIr(ir));
  return surely(() => print(bitcode));
}

function checkTree(input: Uint8Array): void {
  const once = writeBitstream(readBitstream(input));
  if (
    !equalBytes(
      surely(() => writeBitstream(readBitstream(once))),
      once,
    )
  )
    throw new Error('the tree changes when it is written');
}

/** Swaps one word for another of the same text, which gets further into the parser than damaged characters do. */
function swapWord(seed: Uint8Array, random: Random): Uint8Array {
  const pieces = decodeUtf8(seed).split(/([^\s,()[\]<>{}]+)/);
  const words = [...pieces.keys()].filter((index) => index & 1);
  pieces[pick(random, words)] = pieces[pick(random, words)];
  return encodeUtf8(pieces.join(''));
}

export function createTargets(seeds: Seeds): Target[] {
  const modules = seeds.containers
    .flatMap((bytes) => readContainer(bytes).parts.filter(holdsModule))
    .map((part) => readProgram(part).bitcode);
  // Bare modules are few, and have forms that shaders lack, so they come up as often as all the others together.
  const bare = seeds.readAll(/\/ir\/.*\.bc$/);
  const bitcodes =
    bare.length === 0 ? modules : modules.flatMap((module, index) => [module, bare[index % bare.length]]);
  const texts = new Map([...new Set(bitcodes)].map((bitcode) => [bitcode, encodeUtf8(print(bitcode))]));
  const listings = bitcodes.flatMap((bitcode) => texts.get(bitcode) ?? []);
  return [
    ofText('LLVM text', listings, [checkText]),
    { name: 'LLVM text with a word swapped', seeds: listings, damage: swapWord, steps: [checkText] },
    {
      name: 'bitcode written again',
      seeds: bitcodes,
      damage: (seed, random) => mutate(seed, random, false),
      steps: [checkTree, (input) => checkIr(readIr(input))],
    },
  ];
}
