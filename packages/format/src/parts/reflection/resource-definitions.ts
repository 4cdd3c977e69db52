import { u8, u16, u32 } from '../../field';
import { defineRecord, type RecordOf } from '../../record';
import {
  BufferType,
  RdefMagic,
  RdefProgramType,
  ResourceReturnType,
  ShaderInputFlag,
  ShaderInputType,
  VariableClass,
  VariableFlag,
  VariableType,
  ViewDimension,
} from './resource-definitions-enums';

// The records of RDEF have version 0 in Shader Model 4, 1 in 5.0 and 2 in 5.1. Offsets count from the part's start.

/** The start of an RDEF part. */
export const rdefHeader = defineRecord('RDEFHeader', () => ({
  bufferCount: u32(),
  buffersOffset: u32(),
  bindingCount: u32(),
  bindingsOffset: u32(),
  minorVersion: u8(),
  majorVersion: u8(),
  programType: u16({ names: RdefProgramType }),
  /** The `D3DCOMPILE_` flags. */
  flags: u32(),
  creatorOffset: u32(),
  magic: u32({ since: 1, names: RdefMagic }),
  headerSize: u32({ since: 1 }),
  bufferSize: u32({ since: 1 }),
  bindingSize: u32({ since: 1 }),
  variableSize: u32({ since: 1 }),
  typeSize: u32({ since: 1 }),
  memberSize: u32({ since: 1 }),
  interfaceSlotCount: u32({ since: 1 }),
}));

/** A range of registers that the shader uses. */
export const rdefBinding = defineRecord('RDEFBinding', () => ({
  nameOffset: u32(),
  type: u32({ names: ShaderInputType }),
  returnType: u32({ names: ResourceReturnType }),
  dimension: u32({ names: ViewDimension }),
  /** The stride of a structured buffer. 4294967295 for a texture that is not multisampled. */
  sampleCount: u32(),
  bindPoint: u32(),
  /** 0 for an unbounded array. */
  bindCount: u32(),
  flags: u32({ flags: ShaderInputFlag }),
  space: u32({ since: 2 }),
  /** The number by which instructions name the range. */
  id: u32({ since: 2 }),
}));

/** A constant buffer, a texture buffer, the interface pointers, or the element of a structured buffer. */
export const rdefBuffer = defineRecord('RDEFBuffer', () => ({
  nameOffset: u32(),
  variableCount: u32(),
  variablesOffset: u32(),
  size: u32(),
  flags: u32(),
  type: u32({ names: BufferType }),
}));

/** A variable of a buffer. The textures and samplers are those that its type holds, from 4294967295 for none. */
export const rdefVariable = defineRecord('RDEFVariable', () => ({
  nameOffset: u32(),
  offset: u32(),
  size: u32(),
  flags: u32({ flags: VariableFlag }),
  typeOffset: u32(),
  defaultValueOffset: u32(),
  startTexture: u32({ since: 1 }),
  textureCount: u32({ since: 1 }),
  startSampler: u32({ since: 1 }),
  samplerCount: u32({ since: 1 }),
}));

/** The type of a variable or of a member. */
export const rdefType = defineRecord('RDEFType', () => ({
  class: u16({ names: VariableClass }),
  type: u16({ names: VariableType }),
  rows: u16(),
  columns: u16(),
  /** 0 for no array. An array of arrays is flattened. */
  elements: u16(),
  memberCount: u16(),
  membersOffset: u32(),
  subTypeOffset: u32({ since: 1 }),
  baseClassOffset: u32({ since: 1 }),
  interfaceCount: u32({ since: 1 }),
  interfacesOffset: u32({ since: 1 }),
  nameOffset: u32({ since: 1 }),
}));

/** A member of a struct. */
export const rdefMember = defineRecord('RDEFMember', () => ({ nameOffset: u32(), typeOffset: u32(), offset: u32() }));

/** The version of the records that goes with a shader model. */
export function rdefVersionOf({ majorVersion, minorVersion }: { majorVersion: number; minorVersion: number }): number {
  if (majorVersion < 5) return 0;
  return minorVersion === 0 ? 1 : 2;
}

/** A binding of RDEF. `space` and `id` are there from Shader Model 5.1. */
export interface RdefBinding extends Omit<RecordOf<typeof rdefBinding>, 'nameOffset'> {
  name: string;
}

/** A member of a struct, at an offset from the start of that struct. */
export interface RdefMember {
  name: string;
  offset: number;
  type: RdefType;
}

/** A type of RDEF. Variables of one type share one object. */
export interface RdefType extends Pick<RecordOf<typeof rdefType>, 'class' | 'type' | 'rows' | 'columns' | 'elements'> {
  /** From Shader Model 5. FXC calls `uint` `dword` here. */
  name?: string;
  members: RdefMember[];
  /** The interface that a pointer leads to. */
  subType?: RdefType;
  baseClass?: RdefType;
  interfaces: RdefType[];
}

/** A variable of RDEF. */
export interface RdefVariable
  extends Omit<RecordOf<typeof rdefVariable>, 'nameOffset' | 'typeOffset' | 'defaultValueOffset'> {
  name: string;
  type: RdefType;
  /** `size` bytes, laid out as in the buffer. */
  defaultValue?: Uint8Array;
}

/** A buffer of RDEF. */
export interface RdefBuffer extends Pick<RecordOf<typeof rdefBuffer>, 'size' | 'flags' | 'type'> {
  name: string;
  variables: RdefVariable[];
}

/** The content of FXC's RDEF part. */
export interface ResourceDefinitions
  extends Pick<
    RecordOf<typeof rdefHeader>,
    'majorVersion' | 'minorVersion' | 'programType' | 'flags' | 'interfaceSlotCount'
  > {
  /** The compiler's name and version. */
  creator: string;
  /** The version of the records, where it is not that of the shader model: a 4.0 library has those of 5.0. */
  recordVersion?: number;
  bindings: RdefBinding[];
  buffers: RdefBuffer[];
  /**
   * Bytes that no record points to, by their offset in the part. Shader Model 4 has no field for the interfaces of a
   * class, but FXC stores them all the same. The writer puts each back if that offset still lies between two items.
   */
  unreferenced?: { offset: number; bytes: Uint8Array }[];
}
