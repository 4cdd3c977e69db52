import type { RecordOf } from '../record';
import { ShaderKind } from './program';
import type { PsvStageFields, psvElement, psvResource } from './psv-records';

/** A resource of PSV0. DXC lists them in the order CBV, sampler, SRV, UAV. */
export interface PsvResource extends RecordOf<typeof psvResource> {
  /** The bytes that a newer compiler adds to the record. */
  tail?: Uint8Array;
}

/** A signature element of PSV0. A field that is left out is written as 0. */
export interface PsvElement
  extends Partial<Omit<RecordOf<typeof psvElement>, 'nameOffset' | 'indicesOffset' | 'rows' | 'allocated'>> {
  /** DXC leaves it empty for a system value. */
  name: string;
  /** The semantic index of each row. */
  indices: number[];
  startRow: number;
  cols: number;
  /** Whether the element has registers. True when left out. */
  allocated?: boolean;
  /** The bytes that a newer compiler adds to the record. */
  tail?: Uint8Array;
}

/** What one output component depends on. Components are numbered `4 * row + column`. */
export interface PsvDependency {
  output: number;
  /** Of a geometry shader. 0 when left out. */
  stream?: number;
  inputs?: number[];
  /** Of a domain shader. */
  patchConstants?: number[];
  viewID?: boolean;
}

/** DXC stores every name in order. LLVM sorts names, shares their ends, and has no mask for mesh primitives. */
export type PsvLayout = 'dxc' | 'llvm';

/** How many registers each signature spans. They give the tables their sizes. */
export interface PsvVectors {
  inputVectors: number;
  /** One for each of the four streams. */
  outputVectors: number[];
  patchOrPrimVectors: number;
}

/** The fields that `Psv` and `RawPsv` share. */
export interface PsvFields extends PsvStageFields, Partial<PsvVectors> {
  /** 0 to 4. Fields that a later version added are not written. */
  version: number;
  /** A value of `ShaderKind`. */
  shaderStage: number;
  /** 0 when left out. */
  minimumWaveLaneCount?: number;
  /** 4294967295 when left out. */
  maximumWaveLaneCount?: number;
  usesViewID?: number;
  numThreadsX?: number;
  numThreadsY?: number;
  numThreadsZ?: number;
  entryName?: string;
  numBytesGroupSharedMemory?: number;
  /** The bytes that a newer compiler adds to the runtime information. */
  tail?: Uint8Array;
  resources?: PsvResource[];
  inputElements?: PsvElement[];
  outputElements?: PsvElement[];
  patchOrPrimElements?: PsvElement[];
  /** `dxc` when left out. */
  layout?: PsvLayout;
}

/** The content of a PSV0 part. Counts of vectors that are left out follow from the elements. */
export interface Psv extends PsvFields {
  outputDependencies?: PsvDependency[];
  /** Of a hull shader's patch constants, or a mesh shader's primitive outputs. */
  patchOrPrimDependencies?: PsvDependency[];
}

/** The ViewID masks and dependency tables, in the order of the file. The arrays have an entry for each stream. */
export interface PsvTables<Table = number[]> {
  outputVectorMasks: Table[];
  patchOrPrimMasks: Table;
  inputOutputMap: Table[];
  inputPatchMap: Table;
  patchOutputMap: Table;
}

/** A PSV0 part with its masks and tables as the words that the file holds. */
export interface RawPsv extends PsvFields, PsvTables {
  resourceStride?: number;
}

function vectorsUsed(elements: PsvElement[] | undefined, stream: number): number {
  let end = 0;
  for (const element of elements ?? []) {
    if (element.allocated === false || (element.stream ?? 0) !== stream) continue;
    end = Math.max(end, element.startRow + element.indices.length);
  }
  return end;
}

/** The counts of vectors that the elements need. */
function psvVectorsOfElements(psv: PsvFields): PsvVectors {
  return {
    inputVectors: vectorsUsed(psv.inputElements, 0),
    outputVectors: [0, 1, 2, 3].map((stream) => vectorsUsed(psv.outputElements, stream)),
    patchOrPrimVectors: vectorsUsed(psv.patchOrPrimElements, 0),
  };
}

/** The counts of vectors: those that are stated, and otherwise those that the elements need. */
export function psvVectors(psv: PsvFields): PsvVectors {
  const needed = psvVectorsOfElements(psv);
  return {
    inputVectors: psv.inputVectors ?? needed.inputVectors,
    outputVectors: psv.outputVectors ?? needed.outputVectors,
    patchOrPrimVectors: psv.patchOrPrimVectors ?? needed.patchOrPrimVectors,
  };
}

/** Sets to `undefined` each stated count of vectors that follows from the elements, so that edits carry through. */
export function dropComputedPsvVectors(psv: PsvFields): void {
  const needed = psvVectorsOfElements(psv);
  if (psv.inputVectors === needed.inputVectors) psv.inputVectors = undefined;
  if (psv.outputVectors?.every((count, stream) => count === needed.outputVectors[stream]))
    psv.outputVectors = undefined;
  if (psv.patchOrPrimVectors === needed.patchOrPrimVectors) psv.patchOrPrimVectors = undefined;
}

/** The words of a mask that has a bit for each component of some vectors. A table has one for each input component. */
export function psvMaskWords(vectors: number): number {
  return (vectors + 7) >> 3;
}

/** How many words each mask and table takes. */
export function psvTableSizes(psv: PsvFields, layout: PsvLayout = psv.layout ?? 'dxc'): PsvTables<number> {
  const { inputVectors, outputVectors, patchOrPrimVectors } = psvVectors(psv);
  const stage = psv.shaderStage;
  const everyStream = layout === 'llvm' || stage === ShaderKind.Geometry;
  const outputWords = outputVectors.map((count, stream) => (everyStream || stream === 0 ? psvMaskWords(count) : 0));
  const patchWords = psvMaskWords(patchOrPrimVectors);
  const isDxcMesh = layout === 'dxc' && stage === ShaderKind.Mesh;
  return {
    outputVectorMasks: outputWords.map((words) => (psv.usesViewID ? words : 0)),
    patchOrPrimMasks: psv.usesViewID && (stage === ShaderKind.Hull || isDxcMesh) ? patchWords : 0,
    inputOutputMap: outputWords.map((words) => (isDxcMesh ? 0 : 4 * inputVectors * words)),
    inputPatchMap: stage === ShaderKind.Hull ? 4 * inputVectors * patchWords : 0,
    patchOutputMap: stage === ShaderKind.Domain ? 4 * patchOrPrimVectors * outputWords[0] : 0,
  };
}

/** The eleven tables in the order of the file. */
export function listPsvTables<Table>(tables: PsvTables<Table>): Table[] {
  const { outputVectorMasks, patchOrPrimMasks, inputOutputMap, inputPatchMap, patchOutputMap } = tables;
  return [...outputVectorMasks, patchOrPrimMasks, ...inputOutputMap, inputPatchMap, patchOutputMap];
}

/** Converts each table, in the order of the file. */
export function mapPsvTables<From, To>(
  tables: PsvTables<From>,
  convert: (table: From, name: keyof PsvTables, stream: number) => To,
): PsvTables<To> {
  return {
    outputVectorMasks: tables.outputVectorMasks.map((table, stream) => convert(table, 'outputVectorMasks', stream)),
    patchOrPrimMasks: convert(tables.patchOrPrimMasks, 'patchOrPrimMasks', 0),
    inputOutputMap: tables.inputOutputMap.map((table, stream) => convert(table, 'inputOutputMap', stream)),
    inputPatchMap: convert(tables.inputPatchMap, 'inputPatchMap', 0),
    patchOutputMap: convert(tables.patchOutputMap, 'patchOutputMap', 0),
  };
}
