import {
  type DxilModule,
  deriveSignature,
  type EntryPoint,
  hasShaderFlag,
  isBefore,
  runsPerSample,
  ShaderFlag,
} from '@dxcontainer/dxil';
import { enforceLimit, ShaderKind, type SignatureElement } from '@dxcontainer/format';
import type { LibraryFunction } from '../model/library';
import type { StageFacts } from '../model/stage';
import { describeSignatures, type SignatureName } from '../signatures';
import { describeFacts } from '../stage';

/** The facts of the stage that an entry point states. Its group-shared bytes are known only if it is alone in a module. */
export function entryFacts(entry: EntryPoint, groupSharedBytes?: number): StageFacts<number> {
  const isPixel = entry.stage === ShaderKind.Pixel;
  const isEarly = hasShaderFlag(entry.shaderFlags, ShaderFlag.ForceEarlyDepthStencil);
  return {
    threads: entry.threads,
    waveSize: entry.waveSize,
    groupSharedBytes: entry.threads && groupSharedBytes,
    inputPrimitive: entry.inputPrimitive,
    outputTopology: entry.outputTopology,
    maxVertexCount: entry.maxVertexCount,
    maxPrimitiveCount: entry.maxPrimitiveCount,
    instanceCount: entry.instanceCount,
    inputControlPoints: entry.inputControlPoints,
    outputControlPoints: entry.outputControlPoints,
    tessellatorDomain: entry.tessellatorDomain,
    tessellatorPartitioning: entry.tessellatorPartitioning,
    tessellatorOutputPrimitive: entry.tessellatorOutputPrimitive,
    maxTessFactor: entry.maxTessellationFactor,
    payloadSize: entry.payloadSize,
    attributeSize: entry.attributeSize,
    earlyDepthStencil: isPixel ? isEarly : undefined,
    sampleFrequency: isPixel ? entry.signatures.input.some(runsPerSample) : undefined,
  };
}

/** One signature of an entry point, in the form of a signature part. It does not depend on the other two. */
export function signatureOf(dxil: DxilModule, entry: EntryPoint, name: SignatureName): SignatureElement[] {
  if (entry.signatures[name].length === 0) return [];
  // DXC 1.7 gave a mesh output that is declared as a bare array one row, and a semantic index for each vertex.
  const elements = entry.signatures[name].map((element) => ({
    ...element,
    indices: element.indices.slice(0, element.rows),
  }));
  const signatures = { input: [], output: [], patchOrPrim: [], [name]: elements };
  return deriveSignature({ ...dxil, stage: entry.stage, entryPoints: [{ ...entry, signatures }] }, name).elements;
}

/** Adds to a library's functions what only its module says of those that are shaders. */
export function addEntryPoints(functions: LibraryFunction[], dxil: DxilModule): void {
  const entries = new Map(dxil.entryPoints.map((entry) => [entry.name, entry]));
  let values = 0;
  for (const exported of functions) {
    const entry = entries.get(exported.mangledName);
    if (entry === undefined) continue;
    Object.assign(exported, describeFacts(entry.stage, entryFacts(entry, exported.groupSharedBytes)));
    if (entry.stage >= ShaderKind.Compute && entry.stage !== ShaderKind.Mesh) continue;
    const signatures = describeSignatures(entry.stage, !isBefore(dxil.validatorVersion, 1, 5), (signature) => {
      for (const { indices, name } of entry.signatures[signature]) values += indices.length * (16 + (name.length >> 4));
      enforceLimit('expandedItems', values, 'values in the signatures', dxil.place);
      return signatureOf(dxil, entry, signature);
    });
    Object.assign(exported, signatures);
  }
}
