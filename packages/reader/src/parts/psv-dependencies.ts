import {
  dropComputedPsvVectors,
  type Part,
  type Psv,
  type PsvDependency,
  psvMaskWords,
  psvVectors,
} from '@dxcontainer/format';
import { type PsvReadOptions, readRawPsv } from './psv';

/** Calls `found` for each set bit of a table that has a mask of `maskWords` words for each source. */
function forEachBit(table: number[], maskWords: number, found: (output: number, source: number) => void): void {
  for (let index = 0; index < table.length; index++) {
    for (let word = table[index]; word !== 0; word &= word - 1) {
      found((index % maskWords) * 32 + 31 - Math.clz32(word & -word), Math.floor(index / maskWords));
    }
  }
}

function listDependencies(
  vectors: number,
  viewID: number[],
  inputs: number[],
  patchConstants: number[],
): PsvDependency[] {
  const byOutput: PsvDependency[] = [];
  const entryOf = (output: number): PsvDependency => {
    byOutput[output] ??= { output };
    return byOutput[output];
  };
  const maskWords = psvMaskWords(vectors);
  forEachBit(viewID, maskWords, (output) => {
    entryOf(output).viewID = true;
  });
  for (const [key, table] of [
    ['inputs', inputs],
    ['patchConstants', patchConstants],
  ] as const) {
    forEachBit(table, maskWords, (output, source) => {
      const entry = entryOf(output);
      entry[key] ??= [];
      entry[key].push(source);
    });
  }
  return byOutput.filter(Boolean);
}

/** Reads a PSV0 part of any version as data to edit and give to `writePsv`. `psvVectors` gives its counts of vectors. */
export function readPsv(part: Part, options?: PsvReadOptions): Psv {
  const { outputVectorMasks, patchOrPrimMasks, inputOutputMap, inputPatchMap, patchOutputMap, resourceStride, ...psv } =
    readRawPsv(part, options);
  const { outputVectors, patchOrPrimVectors } = psvVectors(psv);
  dropComputedPsvVectors(psv);
  const outputDependencies = outputVectors.flatMap((vectors, stream) =>
    listDependencies(
      vectors,
      outputVectorMasks[stream],
      inputOutputMap[stream],
      stream === 0 ? patchOutputMap : [],
    ).map((dependency) => (stream === 0 ? dependency : { ...dependency, stream })),
  );
  const patchOrPrimDependencies = listDependencies(patchOrPrimVectors, patchOrPrimMasks, inputPatchMap, []);
  return { ...psv, outputDependencies, patchOrPrimDependencies };
}
