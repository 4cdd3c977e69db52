import { enumName, type PsvFields, printable, psvVectors, ShaderKind } from '@dxcontainer/format';
import type { Comments } from '../../comments';

type Words = readonly (string | undefined)[];

const domains: Words = [undefined, 'isoline', 'tri', 'quad'];
const tessellatorOutputs: Words = [undefined, 'point', 'line', 'triangle_cw', 'triangle_ccw'];
const inputPrimitives: Words = [undefined, 'point', 'line', 'triangle', undefined, undefined, 'lineadj', 'triangleadj'];
const outputTopologies: Words = [undefined, 'point', undefined, 'line', undefined, 'triangle'];
const meshTopologies: Words = ['undefined', 'line', 'triangle'];

const wordOf = (words: Words, value = 0): string => words[value] ?? 'invalid';
const bitOf = (value: number | undefined): number => (value ? 1 : 0);

function groupLines({
  version,
  numThreadsX,
  numThreadsY,
  numThreadsZ,
  numBytesGroupSharedMemory,
}: PsvFields): string[] {
  const lines = version >= 2 ? [`NumThreads=(${numThreadsX},${numThreadsY},${numThreadsZ})`] : [];
  return version >= 4 ? [...lines, `NumBytesGroupSharedMemory: ${numBytesGroupSharedMemory}`] : lines;
}

function stageLines(psv: PsvFields): string[] | undefined {
  const position = `OutputPositionPresent=${bitOf(psv.outputPositionPresent)}`;
  const controlPoints = `InputControlPointCount=${psv.inputControlPointCount}`;
  switch (psv.shaderStage) {
    case ShaderKind.Vertex:
      return [position];
    case ShaderKind.Pixel:
      return [`DepthOutput=${bitOf(psv.depthOutput)}`, `SampleFrequency=${bitOf(psv.sampleFrequency)}`];
    case ShaderKind.Hull:
      return [
        controlPoints,
        `OutputControlPointCount=${psv.outputControlPointCount}`,
        `Domain=${wordOf(domains, psv.tessellatorDomain)}`,
        `OutputPrimitive=${wordOf(tessellatorOutputs, psv.tessellatorOutputPrimitive)}`,
      ];
    case ShaderKind.Domain:
      return [controlPoints, position];
    case ShaderKind.Geometry: {
      const points = (psv.inputPrimitive ?? 0) - (inputPrimitives.length - 1);
      return [
        `InputPrimitive=${points >= 1 && points <= 32 ? `patch${points}` : wordOf(inputPrimitives, psv.inputPrimitive)}`,
        `OutputTopology=${wordOf(outputTopologies, psv.outputTopology)}`,
        `OutputStreamMask=${psv.outputStreamMask}`,
        position,
      ];
    }
    case ShaderKind.Mesh:
      return psv.version === 0
        ? []
        : [`MeshOutputTopology=${wordOf(meshTopologies, psv.meshOutputTopology)}`, ...groupLines(psv)];
    case ShaderKind.Compute:
    case ShaderKind.Amplification:
      return groupLines(psv);
    default:
      return undefined;
  }
}

/** Prints what PSV0 says of the stage. */
export function printRuntimeInfo(out: Comments, psv: PsvFields): void {
  out.lines('', 'Pipeline Runtime Information: ', '');
  out.tightLine('PSVRuntimeInfo:');
  const stage = stageLines(psv);
  if (stage !== undefined) out.lines(`${enumName(ShaderKind, psv.shaderStage)} Shader`, ...stage);
  const { minimumWaveLaneCount: minimum, maximumWaveLaneCount: maximum } = psv;
  if (minimum === maximum) out.lines(`WaveSize=${minimum}`);
  else out.lines(`MinimumExpectedWaveLaneCount: ${minimum}`, `MaximumExpectedWaveLaneCount: ${maximum}`);
  if (psv.version >= 1) {
    const { inputVectors, outputVectors } = psvVectors(psv);
    out.lines(
      `UsesViewID: ${Boolean(psv.usesViewID)}`,
      `SigInputElements: ${psv.inputElements?.length}`,
      `SigOutputElements: ${psv.outputElements?.length}`,
      `SigPatchConstOrPrimElements: ${psv.patchOrPrimElements?.length}`,
      `SigInputVectors: ${inputVectors}`,
      ...outputVectors.map((count, stream) => `SigOutputVectors[${stream}]: ${count}`),
    );
  }
  if (psv.entryName !== undefined) out.lines(`EntryFunctionName: ${printable(psv.entryName)}`);
  out.lines('');
}
