import { u16, u32 } from '../../field';
import { defineRecord, type RecordOf } from '../../record';

/** The start of an IFCE part. Offsets count from the start of the part. */
export const interfacesHeader = defineRecord('InterfacesHeader', () => ({
  instanceCount: u32(),
  classCount: u32(),
  slotRecordCount: u32(),
  /** More than the records when there are arrays of interfaces. */
  slotCount: u32(),
  instancesOffset: u32(),
  classesOffset: u32(),
  slotsOffset: u32(),
}));

/** A class that can stand behind an interface. Its ID is its place in the table. */
export const interfaceClass = defineRecord('ClassType', () => ({
  nameOffset: u32(),
  unused: u16(),
  /** In 16-byte registers. */
  constantBufferStride: u16(),
  textureCount: u16(),
  samplerCount: u16(),
}));

/** An object of a class in a constant buffer. 65535 stands for no texture, or no sampler. */
export const interfaceInstance = defineRecord('ClassInstance', () => ({
  nameOffset: u32(),
  classId: u16(),
  elements: u16(),
  constantBuffer: u16(),
  /** In 16-byte registers. */
  constantBufferOffset: u16(),
  texture: u16(),
  sampler: u16(),
}));

/** An interface pointer, or an array of them, with a 16-bit class ID and a 32-bit table ID for each class. */
export const interfaceSlot = defineRecord('InterfaceSlot', () => ({
  span: u32(),
  classCount: u32(),
  classIdsOffset: u32(),
  tableIdsOffset: u32(),
}));

/** One class that a slot accepts. */
export const interfaceClassId = defineRecord('ClassID', () => ({ id: u16() }));

type Named<T> = Omit<T, 'nameOffset'> & { name: string };

/** The content of FXC's IFCE part: what dynamic shader linkage can bind. */
export interface Interfaces {
  slotCount: number;
  classes: Named<RecordOf<typeof interfaceClass>>[];
  instances: Named<RecordOf<typeof interfaceInstance>>[];
  /** In order. Each starts where the one before ends. */
  slots: { span: number; classIds: number[]; tableIds: number[] }[];
}
