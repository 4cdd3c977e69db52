import { floatOfWord, wordOfFloat } from './bytes/floats';
import { DxError } from './error';
import type { Field, FieldValue } from './field';

/** A field at its place in one version of a record. */
export interface Slot extends Field {
  name: string;
  offset: number;
  size: number;
  /** The first bit, for a field that is smaller than a byte. */
  shift: number;
}

/** One version of a record: its size and its fields. */
export interface Shape {
  size: number;
  slots: Slot[];
}

/** The one declaration of a fixed record. Its type, size, reading, writing and byte map all come from here. */
export interface RecordLayout<T = object> {
  name: string;
  fields: () => Record<string, Field>;
  shapes: Shape[];
  /** Carries the record's type, and is never set. */
  value?: T;
}

type Values<Fields extends Record<string, Field>> = {
  [Name in keyof Fields as Fields[Name] extends { since: number } ? never : Name]: FieldValue<Fields[Name]>;
} & {
  [Name in keyof Fields as Fields[Name] extends { since: number } ? Name : never]?: FieldValue<Fields[Name]>;
};

/** The plain data of a record. A field that a later version added is optional. */
export type RecordOf<Layout> = Layout extends RecordLayout<infer T> ? T : never;

/**
 * Declares a record. The table is a function so that a program pays only for the records that it uses.
 *
 * ```ts
 * const range = defineRecord('Range', () => ({ first: u32(), count: u32(), flags: u32({ since: 2 }) }));
 * ```
 */
/* @__NO_SIDE_EFFECTS__ */
export function defineRecord<Fields extends Record<string, Field>>(
  name: string,
  fields: () => Fields,
): RecordLayout<Values<Fields>> {
  return { name, fields, shapes: [] };
}

/** The size and fields of a record in a version. */
export function shapeOf(layout: RecordLayout<unknown>, version = 0): Shape {
  layout.shapes[version] ??= layOut(layout.fields(), version);
  return layout.shapes[version];
}

function layOut(fields: Record<string, Field>, version: number): Shape {
  const slots: Slot[] = [];
  let position = 0;
  for (const [name, { kind, bits, since = 0, align, names, flags }] of Object.entries(fields)) {
    if (since > version) continue;
    if (align !== undefined) position += -position & (8 * align - 1);
    slots.push({ name, kind, bits, offset: position >> 3, size: (bits + 7) >> 3, shift: position & 7, names, flags });
    position += bits;
  }
  return { size: position >> 3, slots };
}

/** The bytes that a record takes in a version. */
export function sizeOf(layout: RecordLayout<unknown>, version = 0): number {
  return shapeOf(layout, version).size;
}

/** The newest version up to `latest` whose record fits in `size` bytes, or -1. */
export function versionBySize(layout: RecordLayout<unknown>, size: number, latest: number): number {
  let version = latest;
  while (version >= 0 && sizeOf(layout, version) > size) version--;
  return version;
}

/** The little-endian 32-bit word at an offset. */
export function wordAt(bytes: Uint8Array, at: number): number {
  return (bytes[at] | (bytes[at + 1] << 8) | (bytes[at + 2] << 16) | (bytes[at + 3] << 24)) >>> 0;
}

/** Stores a little-endian 32-bit word at an offset. */
export function setWordAt(bytes: Uint8Array, at: number, word: number): void {
  bytes[at] = word;
  bytes[at + 1] = word >>> 8;
  bytes[at + 2] = word >>> 16;
  bytes[at + 3] = word >>> 24;
}

function readSlot(slot: Slot, bytes: Uint8Array, at: number): FieldValue<Field> {
  switch (slot.kind) {
    case 'unsigned':
      if (slot.bits === 32) return wordAt(bytes, at);
      return slot.bits === 16 ? bytes[at] | (bytes[at + 1] << 8) : (bytes[at] >> slot.shift) & ((1 << slot.bits) - 1);
    case 'signed':
      return wordAt(bytes, at) | 0;
    case 'float':
      return floatOfWord(wordAt(bytes, at));
    case 'long':
      return BigInt(wordAt(bytes, at)) | (BigInt(wordAt(bytes, at + 4)) << 32n);
    case 'characters':
      return String.fromCharCode(bytes[at], bytes[at + 1], bytes[at + 2], bytes[at + 3]);
    case 'bytes':
      return bytes.subarray(at, at + slot.size);
  }
}

/** Reads a record. The caller has made sure that it fits. */
export function readRecord<T>(layout: RecordLayout<T>, bytes: Uint8Array, offset: number, version = 0): T {
  const record: Record<string, unknown> = {};
  const { slots } = shapeOf(layout, version);
  for (let index = 0; index < slots.length; index++) {
    const slot = slots[index];
    record[slot.name] = readSlot(slot, bytes, offset + slot.offset);
  }
  return record as T;
}

/** Returns false, and writes nothing, when the field cannot hold the value. */
function writeSlot(slot: Slot, bytes: Uint8Array, at: number, value: unknown): boolean {
  switch (slot.kind) {
    case 'unsigned':
      if (typeof value !== 'number' || value >>> 0 !== value) return false;
      if (slot.bits === 32) setWordAt(bytes, at, value);
      else if (value >>> slot.bits !== 0) return false;
      else bytes[at] |= value << slot.shift;
      if (slot.bits === 16) bytes[at + 1] = value >>> 8;
      return true;
    case 'signed':
      if (typeof value !== 'number' || (value | 0) !== value) return false;
      setWordAt(bytes, at, value);
      return true;
    case 'float':
      if (typeof value !== 'number') return false;
      setWordAt(bytes, at, wordOfFloat(value));
      return true;
    case 'long':
      if (typeof value !== 'bigint' || BigInt.asUintN(64, value) !== value) return false;
      setWordAt(bytes, at, Number(value & 0xffffffffn));
      setWordAt(bytes, at + 4, Number(value >> 32n));
      return true;
    case 'characters':
      if (typeof value !== 'string' || value.length !== 4 || /[\u0100-\uffff]/.test(value)) return false;
      for (let index = 0; index < 4; index++) bytes[at + index] = value.charCodeAt(index);
      return true;
    case 'bytes':
      if (!(value instanceof Uint8Array) || value.length !== slot.size) return false;
      bytes.set(value, at);
      return true;
  }
}

/** Writes a record over zeroed bytes. A field that is left out stays zero; one that does not fit is an error. */
export function writeRecord<T>(
  layout: RecordLayout<T>,
  record: NoInfer<Partial<T>>,
  bytes: Uint8Array,
  offset: number,
  version = 0,
): void {
  const { slots } = shapeOf(layout, version);
  for (let index = 0; index < slots.length; index++) {
    const slot = slots[index];
    const value = (record as Record<string, unknown>)[slot.name];
    if (value !== undefined && !writeSlot(slot, bytes, offset + slot.offset, value)) {
      throw new DxError('value-range', `${layout.name}.${slot.name} is ${slot.bits} bits, and cannot hold ${value}`);
    }
  }
}
