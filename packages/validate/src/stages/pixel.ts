import { hasShaderFlag, ShaderFlag } from '@dxcontainer/dxil';
import { InterpolationMode, printEnum, SemanticKind } from '@dxcontainer/format';
import type { Context, Shader } from '../context';
import { rowCountOf, signatureRows } from '../signatures/packing';
import { atNode } from '../violation';
import { Property } from './property';

/** Conservative depth is compared with the depth at the place where the shader runs, so that place must be covered. */
function checkConservativeDepth({ report }: Context, { signatures: { input, output } }: Shader): void {
  const { LinearNoperspectiveCentroid, LinearSample, LinearNoperspectiveSample } = InterpolationMode;
  const depth = output.find(
    ({ kind }) => kind === SemanticKind.DepthLessEqual || kind === SemanticKind.DepthGreaterEqual,
  );
  const position = input.find(({ kind }) => kind === SemanticKind.Position);
  if (depth === undefined || position === undefined || position.interpolation === LinearNoperspectiveCentroid) return;
  const runsPerSample = input.some(
    ({ kind, interpolation }) =>
      kind === SemanticKind.SampleIndex ||
      interpolation === LinearSample ||
      interpolation === LinearNoperspectiveSample,
  );
  if (runsPerSample) return;
  const mode = printEnum(InterpolationMode, position.interpolation);
  const message = `The input SV_Position has the interpolation mode ${mode}. With ${depth.name} it must be noperspective centroid or sample, unless the shader runs for each sample.`;
  report.add('position-interpolation', message, atNode(position.record));
}

/** Checks the rules that join a pixel shader's inputs, outputs and flags. */
export function checkPixel(context: Context, shader: Shader): void {
  checkConservativeDepth(context, shader);
  const { input } = shader.signatures;
  if (
    context.isLibrary ||
    !hasShaderFlag(context.dxil.shaderFlags, ShaderFlag.ViewID) ||
    rowCountOf(input) < signatureRows
  )
    return;
  // The view reaches the shader as one more input, which is not interpolated and comes last in its row.
  for (let row = 0; row < signatureRows; row++) {
    const occupants = input.filter(
      ({ allocated, startRow, rows }) => allocated && row >= startRow && row < startRow + rows,
    );
    const leavesRoom = occupants.every(
      ({ interpolation, rows, startCol, cols }) =>
        interpolation === InterpolationMode.Constant && rows === 1 && startCol + cols < 4,
    );
    if (leavesRoom) return;
  }
  new Property(context, shader, []).fail(
    'view-id-room',
    'reads SV_ViewID, which needs a free component among its inputs, and there is none.',
  );
}
