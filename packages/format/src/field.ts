import type { EnumTable } from './enum';

/** What a field table may say of a field besides its type. */
export interface FieldOptions {
  /** The version of the record that added the field. */
  since?: number;
  /** Skips padding up to a multiple of this many bytes before the field. */
  align?: number;
  /** The names of its values. */
  names?: EnumTable;
  /** The names of its bits. */
  flags?: EnumTable;
}

interface FieldValues {
  unsigned: number;
  signed: number;
  float: number;
  long: bigint;
  characters: string;
  bytes: Uint8Array;
}

/** One little-endian field of a fixed record. */
export interface Field<Kind extends keyof FieldValues = keyof FieldValues> extends FieldOptions {
  kind: Kind;
  bits: number;
}

/** The type that a field reads as. */
export type FieldValue<F extends Field> = FieldValues[F['kind']];

type FieldMaker<Kind extends keyof FieldValues> = <Options extends FieldOptions = object>(
  options?: Options,
) => Field<Kind> & NoInfer<Options>;

function maker<Kind extends keyof FieldValues>(kind: Kind, bits: number): FieldMaker<Kind> {
  return <Options>(options?: Options) => ({ kind, bits, ...(options as Options) });
}

/** An unsigned byte. */
export const u8 = /* @__PURE__ */ maker('unsigned', 8);
/** An unsigned 16-bit number. */
export const u16 = /* @__PURE__ */ maker('unsigned', 16);
/** An unsigned 32-bit number. */
export const u32 = /* @__PURE__ */ maker('unsigned', 32);
/** A signed 32-bit number. */
export const i32 = /* @__PURE__ */ maker('signed', 32);
/** An unsigned 64-bit number, as a `bigint`. */
export const u64 = /* @__PURE__ */ maker('long', 64);
/** A 32-bit float. */
export const f32 = /* @__PURE__ */ maker('float', 32);
/** Four characters, a byte each. */
export const fourCC = /* @__PURE__ */ maker('characters', 32);

/** A few bits of one byte, lowest first. */
export function bits(count: number): FieldMaker<'unsigned'> {
  return maker('unsigned', count);
}

/** A fixed run of bytes. */
export function byteArray(count: number): FieldMaker<'bytes'> {
  return maker('bytes', count * 8);
}
