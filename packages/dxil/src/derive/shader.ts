import { DxError, enforceLimit, ShaderKind } from '@dxcontainer/format';
import type { EntryPoint } from '../metadata/entry-point';
import type { DxilModule } from '../metadata/module';
import type { DxilElement } from '../metadata/signatures';

const signatureRows = 32;
const maxMeshVertices = 256;

function fitsInSignature({ allocated, startRow, startCol, rows, cols, indices, stream }: DxilElement): boolean {
  const [row, column] = allocated ? [startRow, startCol] : [0, 0];
  // DXC 1.7 gave a mesh output that is a bare array one row, and a semantic index for each vertex.
  const fitsIndices =
    indices.length === rows || (rows > 0 && indices.length > rows && indices.length <= maxMeshVertices * rows);
  const fitsRows = row >= 0 && fitsIndices && row + rows <= signatureRows;
  return fitsRows && column >= 0 && column + cols <= 4 && stream < 4;
}

/** The one shader of a module that is no library. Its signatures are checked, since they size the tables of PSV0. */
export function shaderOf({ stage, entryPoints: [shader], place }: DxilModule): EntryPoint {
  if (stage === ShaderKind.Library) {
    throw new DxError('library', 'the module is a library, which has RDAT in place of signatures and PSV0', place);
  }
  const { input, output, patchOrPrim } = shader.signatures;
  for (const elements of [input, output, patchOrPrim]) {
    if (elements.length > 255) throw new DxError('bad-metadata', 'a signature has more than 255 elements', place);
    for (const element of elements) {
      enforceLimit('nameBytes', element.name.length, 'bytes of a semantic', place);
      if (fitsInSignature(element)) continue;
      const reason = `${element.name} does not fit a signature: that has 4 streams of ${signatureRows} rows, each with 4 columns and one semantic index`;
      throw new DxError('bad-metadata', reason, place);
    }
  }
  return shader;
}
