import {
  countOfRange,
  flagNames,
  HitGroupType,
  NodeIOFlag,
  NodeIOKind,
  NodeLaunchType,
  printEnum,
  RaytracingPipelineFlag,
  type RdatFunction,
  type RdatNode,
  type RdatNodeIO,
  type RdatResource,
  RdatResourceFlag,
  RdatShaderFlag,
  type RdatSubobject,
  StateObjectFlag,
  SubobjectKind,
} from '@dxcontainer/format';
import { ElementType } from '@dxcontainer/resource-types';
import type { LibraryFunction, NodePort, Subobject, WorkGraphNode } from '../model/library';
import type { Binding } from '../source';
import { featureNames, stageName } from '../stage';

/** A binding as RDAT has it: with a name, but without an element. */
export function rdatBinding(resource: RdatResource): Binding {
  const has = (flag: number): boolean => (resource.flags & flag) !== 0;
  return {
    name: resource.name,
    type: {
      resourceClass: resource.class & 3,
      kind: resource.kind,
      rasterizerOrdered: has(RdatResourceFlag.RasterizerOrdered),
    },
    space: resource.space,
    lowerBound: resource.lowerBound,
    count: countOfRange(resource),
    hasCounter: has(RdatResourceFlag.Counter),
    globallyCoherent: has(RdatResourceFlag.GloballyCoherent),
    reorderCoherent: has(RdatResourceFlag.ReorderCoherent),
    usedByAtomic64: has(RdatResourceFlag.Atomics64),
  };
}

const nodeKindMask = 0x7f;

function describePort({ flagsAndKind, dispatchGrid: grid, ...attributes }: RdatNodeIO): NodePort {
  const scalar = grid?.componentType === ElementType.U16 ? 'uint16_t' : 'uint';
  return {
    type: printEnum(NodeIOKind, flagsAndKind & nodeKindMask),
    flags: flagNames(NodeIOFlag, (flagsAndKind & ~nodeKindMask) >>> 0),
    ...attributes,
    dispatchGrid: grid && { offset: grid.offset, type: grid.components > 1 ? scalar + grid.components : scalar },
  };
}

function describeNode(node: RdatNode, shaderFlags = 0): WorkGraphNode {
  return {
    id: node.id,
    launch: printEnum(NodeLaunchType, node.launchType),
    isProgramEntry: (shaderFlags & RdatShaderFlag.NodeProgramEntry) !== 0,
    dispatchGrid: node.dispatchGrid,
    maxDispatchGrid: node.maxDispatchGrid,
    maxRecursionDepth: node.maxRecursionDepth,
    localRootArgumentsTableIndex: node.localRootArgumentsTableIndex,
    shareInputOf: node.shareInputOf,
    inputs: node.inputs.map(describePort),
    outputs: node.outputs.map(describePort),
  };
}

/** An exported function, as far as RDAT describes it. */
export function describeFunction(exported: RdatFunction): LibraryFunction {
  const { minimumTarget, minimumWaveLaneCount: minimum, node } = exported;
  return {
    name: exported.unmangledName,
    mangledName: exported.name,
    kind: stageName(exported.shaderKind),
    shaderModel: `${(minimumTarget >> 4) & 15}.${minimumTarget & 15}`,
    resources: exported.resources.map(({ name }) => name),
    dependencies: exported.dependencies,
    features: featureNames(exported.features),
    threads: node?.threads,
    waveSize: minimum ? { minimum, maximum: exported.maximumWaveLaneCount || minimum } : undefined,
    groupSharedBytes: node?.groupSharedBytes,
    payloadSize: exported.payloadSize || undefined,
    attributeSize: exported.attributeSize || undefined,
    node: node && describeNode(node, exported.shaderFlags),
  };
}

/** A ray tracing subobject, less its root signature. */
export function describeSubobject(subobject: RdatSubobject): Subobject {
  const { name, kind, flags, rootSignature, hitGroupType, anyHit, closestHit, intersection, ...fields } = subobject;
  const flagTable = kind === SubobjectKind.StateObjectConfig ? StateObjectFlag : RaytracingPipelineFlag;
  return {
    name,
    kind: printEnum(SubobjectKind, kind),
    ...fields,
    flags: flags === undefined ? undefined : flagNames(flagTable, flags),
    hitGroupType: hitGroupType === undefined ? undefined : printEnum(HitGroupType, hitGroupType),
    anyHit: anyHit || undefined,
    closestHit: closestHit || undefined,
    intersection: intersection || undefined,
  };
}
