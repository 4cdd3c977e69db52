import { RdatShaderFlag, type RdatStage, SemanticKind, ShaderKind } from '@dxcontainer/format';
import type { EntryPoint } from '../metadata/entry-point';
import type { DxilModule } from '../metadata/module';
import { hasShaderFlag, ShaderFlag } from '../metadata/shader-flags';
import { isBefore } from '../metadata/version';
import { isDepth, runsPerSample } from './psv';

/** RDAT describes a library's graphics and compute shaders only where no released validator checks it. */
export function hasStageRecords({ validatorVersion, shaderModel }: DxilModule): boolean {
  return validatorVersion.major === 0 || (!isBefore(validatorVersion, 1, 10) && !isBefore(shaderModel, 6, 10));
}

/** The `RdatShaderFlag` bits that go with such a description. `flags` are the function's shader flags. */
export function stageFlagsOf({ stage, signatures: { input, output } }: EntryPoint, flags: bigint): number {
  const isPixel = stage === ShaderKind.Pixel;
  const writesPosition =
    !isPixel && stage !== ShaderKind.Hull && output.some(({ kind }) => kind === SemanticKind.Position);
  return (
    (hasShaderFlag(flags, ShaderFlag.ViewID) ? RdatShaderFlag.UsesViewID : 0) |
    (writesPosition ? RdatShaderFlag.OutputPositionPresent : 0) |
    (isPixel && output.some(isDepth) ? RdatShaderFlag.DepthOutput : 0) |
    (isPixel && input.some(runsPerSample) ? RdatShaderFlag.SampleFrequency : 0)
  );
}

/** The description of one shader. */
export function stageOf(entry: EntryPoint, groupSharedBytes: number): RdatStage {
  const { signatures, stage, activeStreamMask = 0 } = entry;
  return {
    ...entry,
    ...signatures,
    groupSharedBytes,
    // Of a geometry shader's topologies only that of the first stream is stated.
    outputTopology: stage === ShaderKind.Geometry && (activeStreamMask & 1) === 0 ? 0 : entry.outputTopology,
    outputStreamMask: signatures.output.reduce((mask, { stream }) => mask | (1 << stream), 0),
  };
}
