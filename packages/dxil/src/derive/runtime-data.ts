import type { Global, GlobalFunction } from '@dxcontainer/bitcode';
import {
  placed,
  type RdatFunction,
  type RdatNode,
  type RdatNodeIO,
  type RdatResource,
  RdatResourceFlag,
  RdatShaderFlag,
  type RdatSubobject,
  type RuntimeData,
  ShaderKind,
} from '@dxcontainer/format';
import { writeRuntimeData } from '@dxcontainer/writer';
import { type Analysis, reachableFrom } from '../analysis/analyse';
import type { Code } from '../analysis/code';
import { findGlobalsUsed } from '../analysis/globals';
import { entriesByFunction, findRequirements, type Requirement } from '../analysis/requirements';
import type { EntryPoint } from '../metadata/entry-point';
import { groupSharedBytesOf } from '../metadata/module';
import type { NodeProperties } from '../metadata/node';
import { type DxilResource, upperBoundOf } from '../metadata/resources';
import { readSubobjects } from '../metadata/subobjects';
import { isBefore } from '../metadata/version';
import { isOperationName } from '../operations/operation';
import { deriveFeatures } from './features';
import { hasStageRecords, stageFlagsOf, stageOf } from './runtime-data-stages';

function resourceOf(resource: DxilResource, hasAtomic64: boolean): RdatResource {
  const { type, id, space, lowerBound, name } = resource;
  const flags =
    (resource.globallyCoherent ? RdatResourceFlag.GloballyCoherent : 0) |
    (resource.hasCounter ? RdatResourceFlag.Counter : 0) |
    (type.rasterizerOrdered ? RdatResourceFlag.RasterizerOrdered : 0) |
    (resource.usedByAtomic64 || hasAtomic64 ? RdatResourceFlag.Atomics64 : 0) |
    (resource.reorderCoherent ? RdatResourceFlag.ReorderCoherent : 0);
  return {
    class: type.resourceClass,
    kind: type.kind,
    id,
    space,
    lowerBound,
    upperBound: upperBoundOf(resource),
    name,
    flags,
  };
}

/** RDAT leaves out the attributes that are zero, but always gives an output its name and array size. */
function portOf(port: RdatNodeIO, isOutput: boolean): RdatNodeIO {
  const { flagsAndKind, recordSize, dispatchGrid, maxRecords } = port;
  const derived: RdatNodeIO = { flagsAndKind };
  if (maxRecords) derived.maxRecords = maxRecords;
  if (recordSize) derived.recordSize = recordSize;
  if (recordSize && dispatchGrid?.componentType) derived.dispatchGrid = dispatchGrid;
  if (recordSize && port.recordAlignment) derived.recordAlignment = port.recordAlignment;
  if (!isOutput) return derived;
  derived.outputId = port.outputId ?? { name: '', index: 0 };
  derived.outputArraySize = port.outputArraySize ?? 0;
  if (!maxRecords && port.maxRecordsSharedWith !== undefined) derived.maxRecordsSharedWith = port.maxRecordsSharedWith;
  if (port.allowSparseNodes) derived.allowSparseNodes = true;
  return derived;
}

function nodeOf(node: NodeProperties, threads: number[] | undefined, groupSharedBytes: number): RdatNode {
  const ifStated = (sizes?: number[]): number[] | undefined => (sizes?.some((size) => size > 0) ? sizes : undefined);
  return {
    launchType: node.launchType,
    groupSharedBytes,
    id: node.id?.name ? node.id : undefined,
    threads: ifStated(threads),
    shareInputOf: node.shareInputOf?.name ? node.shareInputOf : undefined,
    dispatchGrid: ifStated(node.dispatchGrid),
    maxDispatchGrid: ifStated(node.maxDispatchGrid),
    maxRecursionDepth: node.maxRecursionDepth || undefined,
    localRootArgumentsTableIndex: node.localRootArgumentsTableIndex,
    inputs: node.inputs.map((port) => portOf(port, false)),
    outputs: node.outputs.map((port) => portOf(port, true)),
  };
}

/** The name in the source, less its namespaces: `\x01?name@space@@...`. */
function unmangle(name: string): string {
  return name.startsWith('\x01?') ? name.slice(2).split('@', 1)[0] : name;
}

/** Whether another library must supply a function. */
function isExternal({ name, bodyOffset, linkage }: GlobalFunction): boolean {
  return bodyOffset === undefined && linkage === '' && !isOperationName(name) && !name.startsWith('llvm.');
}

/** The fields that follow from a function's requirement and from its entry point, if it has one. */
function factsOf(
  { name }: GlobalFunction,
  { flags, stages, since }: Requirement,
  entry: EntryPoint | undefined,
): RdatFunction {
  const stage = entry?.stage ?? ShaderKind.Library;
  const hasAttributes = stage === ShaderKind.AnyHit || stage === ShaderKind.ClosestHit;
  const hasPayload = hasAttributes || stage === ShaderKind.Miss || stage === ShaderKind.Callable;
  return {
    name,
    unmangledName: unmangle(name),
    resources: [],
    dependencies: [],
    shaderKind: stage,
    payloadSize: (hasPayload && entry?.payloadSize) || 0,
    attributeSize: (hasAttributes && entry?.attributeSize) || 0,
    features: deriveFeatures({ shaderFlags: flags }),
    stages,
    minimumTarget: ((stage << 16) | (6 << 4) | since) >>> 0,
  };
}

/** The items that stand for some globals, in the order in which the items are listed. */
function pick<T>(globals: Set<Global>, items: T[], indexes: Map<string | undefined, number>): T[] {
  const found = [...globals].flatMap(({ name }) => indexes.get(name) ?? []);
  return found.sort((left, right) => left - right).map((index) => items[index]);
}

/**
 * The content of the RDAT part that follows from a library. In a container the subobjects are no longer in the module,
 * so pass those of its RDAT.
 *
 * @example
 * const { subobjects } = readRuntimeData(findPart(container, 'RDAT'));
 * const derived = deriveRuntimeData(analyse(module), subobjects);
 */
export function deriveRuntimeData(
  analysis: Analysis,
  subobjects: readonly RdatSubobject[] = readSubobjects(analysis.module),
): RuntimeData {
  const { module, dxil } = analysis;
  const requirements = findRequirements(analysis, subobjects);
  const resources = dxil.resources.map((each) => resourceOf(each, requirements.atomic64Resources.has(each)));
  const resourceIndexes = new Map(dxil.resources.map(({ symbolName }, index) => [symbolName, index]));
  const externals = module.functions.filter(isExternal).map(({ name }) => name);
  const externalIndexes = new Map(externals.map((name, index) => [name, index]));
  const entries = entriesByFunction(dxil);
  const globals = new Map([...analysis.functions.values()].map((code) => [code, findGlobalsUsed(code)]));
  const globalsOf = (code: Code): Set<Global> => globals.get(code) as Set<Global>;
  const functions = [...analysis.functions].map(([each, code]) => {
    const entry = entries.get(each.name);
    const requirement = requirements.functions.get(each) as Requirement;
    const derived = factsOf(each, requirement, entry);
    derived.resources = pick(globalsOf(code), resources, resourceIndexes);
    derived.dependencies = pick(globalsOf(code), externals, externalIndexes);
    if (isBefore(dxil.validatorVersion, 1, 8)) return derived;
    derived.minimumWaveLaneCount = (entry?.waveSize?.minimum ?? 0) & 0xff;
    derived.maximumWaveLaneCount = (entry?.waveSize?.maximum ?? 0) & 0xff;
    derived.shaderFlags = entry?.node?.isProgramEntry ? RdatShaderFlag.NodeProgramEntry : 0;
    const node = entry?.stage === ShaderKind.Node ? entry.node : undefined;
    if (entry === undefined || (node === undefined && !hasStageRecords(dxil))) return derived;
    const reached = new Set([...reachableFrom(analysis, each)].flatMap((callee) => [...globalsOf(callee)]));
    const groupSharedBytes = groupSharedBytesOf(module, [...reached]);
    if (node !== undefined) return { ...derived, node: nodeOf(node, entry.threads, groupSharedBytes) };
    return { ...derived, shaderFlags: stageFlagsOf(entry, requirement.flags), stage: stageOf(entry, groupSharedBytes) };
  });
  return { resources, functions, subobjects: isBefore(dxil.validatorVersion, 1, 4) ? [] : [...subobjects] };
}

/** The bytes of the RDAT part that follows from a library. */
export function deriveRuntimeDataBytes(analysis: Analysis, subobjects?: readonly RdatSubobject[]): Uint8Array {
  return placed(analysis.dxil.place, () => {
    const data = deriveRuntimeData(analysis, subobjects);
    const used = new Set(data.functions.flatMap(({ dependencies }) => dependencies));
    return writeRuntimeData(
      data,
      analysis.module.functions.map(({ name }) => name).filter((name) => used.has(name)),
    );
  });
}
