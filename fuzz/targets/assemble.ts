import { printListing } from '@dxcontainer/disassemble';
import { attempt, DxError, FindingsError } from '@dxcontainer/format';
import { decodeUtf8, encodeUtf8 } from '@dxcontainer/format/text';
import { assemble } from '@dxcontainer/operations';
import { findPart, readContainer } from '@dxcontainer/reader';
import { pick, type Random } from '../mutate';
import type { Seeds, Target } from '../target';

const oddNumbers = ['0', '1', '2', '3', '4', '-1', '31', '32', '127', '255', '65536', '2147483647'];

/** Changes that mostly still parse, and so reach the analyses and the writers of parts. */
function editListing(seed: Uint8Array, random: Random): Uint8Array {
  let text = decodeUtf8(seed);
  for (let count = 1 + random(3); count > 0; count--) {
    const [pattern, others] = pick<[RegExp, string[]?]>(random, [
      [/(?<=\bi(?:8|32|64) )-?\d+/g, oddNumbers],
      [/(?<=\bi32 )\d+/g],
      [/(?<=[{ ])!\d+(?=[,}])/g, ['null']],
      [/(?<=[{ ])!\d+(?=[,}])/g],
      [/(?<=label )%\d+/g],
      [/(?<=Handle )%\d+/g],
      [/^ {2}(?:call void|store) .*/gm, ['']],
    ]);
    const matches = [...text.matchAll(pattern)];
    if (matches.length === 0) continue;
    const { index, 0: old } = pick(random, matches);
    text =
      text.slice(0, index) +
      (others ? pick(random, others) : pick(random, matches)[0]) +
      text.slice(index + old.length);
  }
  return encodeUtf8(text);
}

/** DXIL listings with edits that a person might make, assembled with and without their base. */
export function createTargets(seeds: Seeds): Target[] {
  const bases = new Map<Uint8Array, Uint8Array>();
  for (const base of seeds.containers.filter((bytes) => findPart(readContainer(bytes), 'DXIL')).slice(0, 300))
    bases.set(encodeUtf8(printListing(base, { exact: true }).replace(/^;(?! <label>).*\n/gm, '')), base);
  const checked = (text: Uint8Array, seed: Uint8Array): void => {
    const result = attempt(() => assemble(text, { base: bases.get(seed), file: 'edited.ll' }));
    // What is refused for its findings has its places in them.
    if (result instanceof DxError && !(result instanceof FindingsError)) throw result;
  };
  const unchecked = (text: Uint8Array): unknown => assemble(text, { unchecked: true, file: 'edited.ll' });
  return [{ name: 'edited DXIL listings', seeds: [...bases.keys()], damage: editListing, steps: [checked, unchecked] }];
}
