import {
  DxError,
  InterpolationMode,
  latestPsvVersion,
  mapPsvTables,
  type Psv,
  type PsvElement,
  type PsvFields,
  type PsvResource,
  PsvResourceFlag,
  PsvResourceType,
  type PsvStageFields,
  type PsvTables,
  placed,
  psvMaskWords,
  psvTableSizes,
  psvVectors,
  ResourceClass,
  ResourceKind,
  SemanticKind,
  ShaderKind,
} from '@dxcontainer/format';
import { readPsv } from '@dxcontainer/reader';
import { writeRawPsv } from '@dxcontainer/writer';
import type { EntryPoint } from '../metadata/entry-point';
import type { DxilModule } from '../metadata/module';
import { type DxilResource, upperBoundOf } from '../metadata/resources';
import { hasShaderFlag, ShaderFlag } from '../metadata/shader-flags';
import type { DxilElement } from '../metadata/signatures';
import { isBefore } from '../metadata/version';
import { maskWords } from '../metadata/view-id';
import { shaderOf } from './shader';
import { componentTypeOf } from './signature';

/** For each version of PSV0 but the latest, the minor version of the validator that replaced it. */
const replacedBy = [1, 6, 8, 10];

function bindingOf({ type: { resourceClass, kind }, hasCounter }: DxilResource): number {
  const isUav = resourceClass === ResourceClass.UAV;
  switch (kind) {
    case ResourceKind.Sampler:
      return PsvResourceType.Sampler;
    case ResourceKind.CBuffer:
      return PsvResourceType.CBV;
    case ResourceKind.StructuredBuffer:
      if (!isUav) return PsvResourceType.SRVStructured;
      return hasCounter ? PsvResourceType.UAVStructuredWithCounter : PsvResourceType.UAVStructured;
    case ResourceKind.RawBuffer:
    case ResourceKind.RTAccelerationStructure:
      return isUav ? PsvResourceType.UAVRaw : PsvResourceType.SRVRaw;
    default:
      return isUav ? PsvResourceType.UAVTyped : PsvResourceType.SRVTyped;
  }
}

function psvResourceOf(resource: DxilResource): PsvResource {
  const { space, lowerBound, type, usedByAtomic64 } = resource;
  return {
    type: bindingOf(resource),
    space,
    lowerBound,
    upperBound: upperBoundOf(resource),
    kind: type.kind,
    flags: usedByAtomic64 ? PsvResourceFlag.UsedByAtomic64 : 0,
  };
}

function psvElementOf(element: DxilElement, dxil: DxilModule): PsvElement {
  const { name, kind, indices, cols, allocated, interpolation, dynamicMask, stream } = element;
  return {
    name: kind === SemanticKind.Arbitrary ? name : '',
    indices: indices.slice(0, element.rows),
    startRow: allocated ? element.startRow : 0,
    startCol: allocated ? element.startCol : 0,
    cols,
    allocated,
    kind,
    componentType: componentTypeOf(element, dxil),
    interpolation,
    dynamicMask: dynamicMask & 0xf,
    stream,
  };
}

/** Whether an input makes a pixel shader run for each sample. */
export const runsPerSample = ({ kind, interpolation }: DxilElement): boolean =>
  kind === SemanticKind.SampleIndex ||
  interpolation === InterpolationMode.LinearSample ||
  interpolation === InterpolationMode.LinearNoperspectiveSample;

/** Whether an output is one of the three kinds of depth. */
export const isDepth = ({ kind }: DxilElement): boolean =>
  kind >= SemanticKind.Depth && kind <= SemanticKind.DepthGreaterEqual;

/** The fields of every stage. The writer takes those of the module's own. */
function stageFieldsOf(shader: EntryPoint, groupSharedBytes: number): PsvStageFields {
  const { input, output } = shader.signatures;
  const streams = shader.outputTopology ? (shader.activeStreamMask ?? 0) & 0xf : 0;
  return {
    outputPositionPresent: Number(output.some(({ kind }) => kind === SemanticKind.Position)),
    depthOutput: Number(output.some(isDepth)),
    sampleFrequency: Number(input.some(runsPerSample)),
    inputControlPointCount: shader.inputControlPoints,
    outputControlPointCount: shader.outputControlPoints,
    tessellatorDomain: shader.tessellatorDomain,
    tessellatorOutputPrimitive: shader.tessellatorOutputPrimitive,
    inputPrimitive: shader.inputPrimitive,
    // A geometry shader that emits nothing has no topology, and the runtime still expects its first stream.
    outputTopology: streams === 0 ? 0 : shader.outputTopology,
    outputStreamMask: streams || 1,
    maxVertexCount: shader.maxVertexCount,
    groupSharedBytesUsed: groupSharedBytes,
    payloadSizeInBytes: shader.payloadSize,
    maxOutputVertices: shader.maxVertexCount,
    maxOutputPrimitives: shader.maxPrimitiveCount,
    meshOutputTopology: shader.outputTopology,
  };
}

function fieldsOf(dxil: DxilModule): PsvFields {
  const shader = shaderOf(dxil);
  const version = replacedBy.findIndex((minor) => isBefore(dxil.validatorVersion, 1, minor));
  const elements = (list: DxilElement[]): PsvElement[] => list.map((element) => psvElementOf(element, dxil));
  const waveSize = dxil.stage === ShaderKind.Compute ? shader.waveSize : undefined;
  return Object.assign(stageFieldsOf(shader, dxil.groupSharedBytes), {
    version: version === -1 ? latestPsvVersion : version,
    shaderStage: dxil.stage,
    minimumWaveLaneCount: waveSize?.minimum,
    maximumWaveLaneCount: waveSize?.maximum,
    usesViewID: Number(hasShaderFlag(dxil.shaderFlags, ShaderFlag.ViewID)),
    numThreadsX: shader.threads?.[0],
    numThreadsY: shader.threads?.[1],
    numThreadsZ: shader.threads?.[2],
    entryName: shader.name,
    numBytesGroupSharedMemory: dxil.groupSharedBytes,
    resources: dxil.resources.map(psvResourceOf),
    inputElements: elements(shader.signatures.input),
    outputElements: elements(shader.signatures.output),
    patchOrPrimElements: elements(shader.signatures.patchOrPrim),
  });
}

/** The module's tables end at the last component, and those of PSV0 at the last whole register. */
function tablesOf(psv: PsvFields, { viewIdState: state, place }: DxilModule): PsvTables {
  const { outputVectors, patchOrPrimVectors } = psvVectors(psv);
  return mapPsvTables(psvTableSizes(psv), (size, name, stream) => {
    const isPatchOrPrim = name === 'patchOrPrimMasks' || name === 'inputPatchMap';
    const outputs = isPatchOrPrim ? state?.patchOrPrim : state?.outputs[stream];
    const table = new Array<number>(size).fill(0);
    if (outputs === undefined || psv.version === 0) return table;
    const stated = outputs[name === 'patchOutputMap' ? 'patchConstants' : name.endsWith('Masks') ? 'viewID' : 'inputs'];
    const stride = psvMaskWords(isPatchOrPrim ? patchOrPrimVectors : outputVectors[stream]);
    if (stated.length > 0 && (stated.length > size || stride !== maskWords(outputs.count))) {
      throw new DxError('bad-metadata', "!dx.viewIdState does not have the sizes of the module's signatures", place);
    }
    return Object.assign(table, stated);
  });
}

/** The bytes of the PSV0 part that follows from a module. */
export function derivePsvBytes(dxil: DxilModule): Uint8Array {
  const fields = fieldsOf(dxil);
  return placed(dxil.place, () => writeRawPsv(fields, tablesOf(fields, dxil)));
}

/** The PSV0 part that follows from a module, exactly as `readPsv` gives a stored one, so the two can be compared. */
export function derivePsv(dxil: DxilModule): Psv {
  return readPsv({ name: 'PSV0', offset: 0, data: derivePsvBytes(dxil) }, { stage: dxil.stage });
}
