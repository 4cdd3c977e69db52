import { DxError, mapPsvTables, type Psv, psvMaskWords, psvTableSizes, psvVectors } from '@dxcontainer/format';
import { writeRawPsv } from './psv';

/** Marks `output` in the mask of each source. A table has a mask for each source, and a ViewID mask has one source. */
function mark(table: number[] | undefined, vectors: number, output: number, sources: number[], what: string): void {
  const maskWords = psvMaskWords(vectors);
  for (const source of sources) {
    const index = source * maskWords + (output >>> 5);
    if (table?.[index] === undefined || output >>> 5 >= maskWords) {
      const from = what === 'ViewID' ? what : `${what} component ${source}`;
      throw new DxError(
        'bad-dependency',
        `output component ${output} cannot depend on ${from}: the stage and its signatures have no such pair`,
      );
    }
    table[index] = (table[index] | (1 << output)) >>> 0;
  }
}

/**
 * Writes a PSV0 part of any version, and computes every count, table and mask.
 *
 * ```ts
 * writePsv({ version: 3, shaderStage: ShaderKind.Compute, entryName: 'main', numThreadsX: 8, numThreadsY: 8, numThreadsZ: 1 });
 * ```
 */
export function writePsv(psv: Psv): Uint8Array {
  const { outputDependencies = [], patchOrPrimDependencies = [] } = psv;
  const vectors = psvVectors(psv);
  const usesViewID =
    psv.usesViewID ?? Number(outputDependencies.concat(patchOrPrimDependencies).some(({ viewID }) => viewID));
  const fields = { ...psv, ...vectors, usesViewID };
  const tables = mapPsvTables(psvTableSizes(fields), (words) => new Array<number>(words).fill(0));
  for (const { output, stream = 0, inputs = [], patchConstants = [], viewID } of outputDependencies) {
    const rows = vectors.outputVectors[stream];
    mark(tables.inputOutputMap[stream], rows, output, inputs, 'input');
    mark(tables.patchOutputMap, rows, output, patchConstants, 'patch constant');
    mark(tables.outputVectorMasks[stream], rows, output, viewID ? [0] : [], 'ViewID');
  }
  for (const { output, inputs = [], viewID } of patchOrPrimDependencies) {
    mark(tables.inputPatchMap, vectors.patchOrPrimVectors, output, inputs, 'input');
    mark(tables.patchOrPrimMasks, vectors.patchOrPrimVectors, output, viewID ? [0] : [], 'ViewID');
  }
  return writeRawPsv(fields, tables);
}
