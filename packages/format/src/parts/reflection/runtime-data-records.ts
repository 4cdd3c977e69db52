import { u8, u16, u32, u64 } from '../../field';
import { defineRecord } from '../../record';
import { FeatureFlag } from '../features';
import { ShaderKind } from '../program';
import { ResourceKind } from '../psv-enums';
import { ResourceClass } from '../root-signature-enums';
import {
  NodeAttribute,
  NodeIOAttribute,
  NodeLaunchType,
  RdatResourceFlag,
  RdatShaderFlag,
  SubobjectKind,
} from './runtime-data-enums';

// A name is an offset into the strings. A list is a word of the indices: its count, which its items follow.

/** A range of registers that a library uses. */
export const rdatResource = defineRecord('RuntimeDataResource', () => ({
  class: u32({ names: ResourceClass }),
  kind: u32({ names: ResourceKind }),
  id: u32(),
  space: u32(),
  lowerBound: u32(),
  /** The last register, not one past it. */
  upperBound: u32(),
  name: u32(),
  flags: u32({ flags: RdatResourceFlag }),
}));

/** An exported function. Version 1 came with validator 1.8. */
export const rdatFunction = defineRecord('RuntimeDataFunction', () => ({
  name: u32(),
  unmangledName: u32(),
  resources: u32(),
  dependencies: u32(),
  shaderKind: u32({ names: ShaderKind }),
  payloadSize: u32(),
  attributeSize: u32(),
  /** Bits 40 and up are hints to the runtime, not required features. */
  features: u64({ flags: FeatureFlag }),
  /** A bit for each `ShaderKind` that may call the function. */
  stages: u32(),
  /** Packed as in a program header: the minor version, the major one at bit 4, and the kind at bit 16. */
  minimumTarget: u32(),
  minimumWaveLaneCount: u8({ since: 1 }),
  maximumWaveLaneCount: u8({ since: 1 }),
  shaderFlags: u16({ since: 1, flags: RdatShaderFlag }),
  /** A row of the table for the function's stage. Released compilers fill it only for nodes. */
  stageRow: u32({ since: 1 }),
}));

/** A ray tracing subobject. The four words are a union, by kind. */
export const rdatSubobject = defineRecord('RuntimeDataSubobject', () => ({
  kind: u32({ names: SubobjectKind }),
  name: u32(),
  first: u32(),
  second: u32(),
  third: u32(),
  fourth: u32(),
}));

/** A work graph node. */
export const rdatNode = defineRecord('NodeShaderInfo', () => ({
  launchType: u32({ names: NodeLaunchType }),
  groupSharedBytes: u32(),
  attributes: u32(),
  outputs: u32(),
  inputs: u32(),
}));

/** The name of a node in a graph. */
export const rdatNodeId = defineRecord('NodeID', () => ({ name: u32(), index: u32() }));

/** One attribute of a node. Its kind says whether the value is a number, a list or a row of IDs. */
export const rdatNodeAttribute = defineRecord('NodeAttribute', () => ({
  kind: u32({ names: NodeAttribute }),
  value: u32(),
}));

/** An input or output of a node. */
export const rdatNodeIO = defineRecord('NodeIO', () => ({ flagsAndKind: u32(), attributes: u32() }));

/** One attribute of a node's input or output. */
export const rdatNodeIOAttribute = defineRecord('NodeIOAttribute', () => ({
  kind: u32({ names: NodeIOAttribute }),
  value: u32(),
}));
