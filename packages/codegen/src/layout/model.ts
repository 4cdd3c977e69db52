import type { Layout, Member, Resource } from '@dxcontainer/reflect';

/** How the host holds one scalar of a buffer. */
export interface HostScalar {
  kind: 'float' | 'int' | 'uint';
  bits: number;
}

/** A type with every byte accounted for. `size` and `alignment` are in bytes. */
export type HostType = { size: number; alignment: number } & (
  | { kind: 'scalar'; scalar: HostScalar }
  | { kind: 'array'; element: HostType; length: number }
  /** A value with spare bytes after it, up to `size`. */
  | { kind: 'padded'; value: HostType }
  | { kind: 'struct'; struct: HostStruct }
);

/** A member, or all of an array but its last element. */
export interface ValueField {
  kind: 'value';
  offset: number;
  member: Member;
  type: HostType;
  /** The array's last element, which follows without its padding because the next member lies there. */
  last?: HostType;
}

/** An integer of `size` bytes that bitfields share, from the lowest bit up. */
export interface BitsField {
  kind: 'bits';
  offset: number;
  size: number;
  members: { name: string; scalar: HostScalar; bitOffset: number; bitWidth: number; layout: Layout }[];
}

/** Bytes that no member has. */
export interface PaddingField {
  kind: 'padding';
  offset: number;
  size: number;
}

export type HostField = ValueField | BitsField | PaddingField;

/** A struct as every language declares it. Its fields cover its bytes in order. Equal structs are one object. */
export interface HostStruct {
  /** From the shader, and so not yet an identifier. */
  name: string;
  size: number;
  alignment: number;
  /** Whether `alignment` is below that of a member, as where a `double` lies in a struct of 12 bytes. */
  isPacked: boolean;
  /** Whether it was first met in a constant buffer, whose packing differs from a structured buffer's. */
  isConstant: boolean;
  fields: HostField[];
  /** The structs that its fields hold. */
  inner: HostStruct[];
}

/** Where a resource is bound. A resource of a library may have no register and no space yet. */
export interface HostBinding {
  name: string;
  class: Resource['class'];
  register: number | null;
  space: number | null;
  /** 0 for an unbounded array. */
  count: number;
  stride?: number;
}

/** All that is generated for one shader. */
export interface HostShader {
  /** Without one, its names stand at the top level of the file. */
  name?: string;
  /** Each comes after those that it holds. */
  structs: HostStruct[];
  bindings: HostBinding[];
}

/** What is left of a type without its arrays, and their lengths, outermost first. */
export function unwrapArrays(type: HostType): { element: Exclude<HostType, { kind: 'array' }>; lengths: number[] } {
  if (type.kind !== 'array') return { element: type, lengths: [] };
  const { element, lengths } = unwrapArrays(type.element);
  return { element, lengths: [type.length, ...lengths] };
}

/** The struct at the heart of a type, if it is not made of scalars. */
export function structIn(type: HostType): HostStruct | undefined {
  const { element } = unwrapArrays(type);
  if (element.kind === 'padded') return structIn(element.value);
  return element.kind === 'struct' ? element.struct : undefined;
}
