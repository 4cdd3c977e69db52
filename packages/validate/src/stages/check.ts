import { ShaderKind } from '@dxcontainer/format';
import type { Context, Shader } from '../context';
import { checkGeometry } from './geometry';
import { checkMeshLimits } from './mesh';
import { checkNode } from './nodes';
import { checkPixel } from './pixel';
import { Property } from './property';
import { checkShaderParameters } from './rays';
import { checkTessellation } from './tessellation';
import { checkThreads, checkWaveSize } from './threads';

const rulesByStage: Partial<Record<number, ((context: Context, shader: Shader) => void)[]>> = {
  [ShaderKind.Pixel]: [checkPixel],
  [ShaderKind.Geometry]: [checkGeometry],
  [ShaderKind.Hull]: [checkTessellation],
  [ShaderKind.Domain]: [checkTessellation],
  [ShaderKind.Compute]: [checkThreads],
  [ShaderKind.Node]: [checkThreads],
  [ShaderKind.Mesh]: [checkThreads, checkMeshLimits],
  [ShaderKind.Amplification]: [checkThreads, checkMeshLimits],
};

function checkEntryFunctions(context: Context, shader: Shader): void {
  const { entry, main, patch } = shader;
  const property = new Property(context, shader, []);
  const isHull = entry.stage === ShaderKind.Hull;
  // A hull shader without a main function passes its control points through.
  if (main?.bodyOffset === undefined && !(isHull && main === undefined)) {
    property.fail(
      'entry-function',
      'has no function. The first operand of its record must be a function that the module defines.',
    );
  }
  if (isHull && patch?.bodyOffset === undefined)
    property.fail('entry-function', 'has no patch constant function that the module defines.');
  if (entry.stage === ShaderKind.Library || entry.stage > ShaderKind.Node) {
    property.fail(
      'entry-stage',
      'has no known stage. An entry point of a library states one under the tag 8.',
      entry.stage === ShaderKind.Library && shader.properties.length > 0,
    );
  }
}

/** Checks what the metadata says of one shader, apart from its signatures. */
export function checkStage(context: Context, shader: Shader): void {
  checkEntryFunctions(context, shader);
  if (context.isLibrary) checkShaderParameters(context, shader);
  checkWaveSize(context, shader);
  checkNode(context, shader);
  for (const rule of rulesByStage[shader.entry.stage] ?? []) rule(context, shader);
}
