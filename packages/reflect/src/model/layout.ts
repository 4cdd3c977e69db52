/** The scalar types, named as Direct3D's reflection names them. A `half` is `float` without native 16-bit types. */
export type Scalar =
  | 'bool'
  | 'int'
  | 'uint'
  | 'float'
  | 'double'
  | 'int16_t'
  | 'uint16_t'
  | 'float16_t'
  | 'int64_t'
  | 'uint64_t'
  | 'min16float'
  | 'min10float'
  | 'min16int'
  | 'min12int'
  | 'min16uint';

/** How a value lies in a buffer. It has `scalar` or `members`, and may be an array of that. All sizes are bytes. */
export interface Layout {
  /** Without any array: `float3`, `float4x4`, or the struct's name. `struct` where the file keeps no name. */
  type: string;
  /** From the first byte to the last. In a constant buffer, nothing pads the last element, row or column. */
  size: number;
  /** Of an array: how many elements it has, over all its dimensions. */
  elements?: number;
  /** Of an array, outermost first. FXC keeps only their product. */
  dimensions?: number[];
  /** Of an array: from one element to the next. */
  stride?: number;
  /** Of an array: the size of one element, which may be less than the stride. */
  elementSize?: number;
  scalar?: Scalar;
  /** What one scalar takes in this buffer: 2, 4 or 8. A `bool` and a minimum precision type take 4. */
  scalarSize?: number;
  /** 1 for a scalar or a vector. */
  rows?: number;
  columns?: number;
  /** Of a matrix: whether its rows or its columns lie together. */
  matrixOrder?: 'row' | 'column';
  /** Of a matrix: from one such row or column to the next. */
  matrixStride?: number;
  /** Of a struct, in the order of their declarations. A base class is the first. */
  members?: Member[];
}

/** A member of a buffer or of a struct. */
export interface Member extends Layout {
  name: string;
  /** From the start of the buffer or struct that holds it. */
  offset: number;
  /** Of a bitfield: its lowest bit. Bitfields that share an integer have that integer's offset and size. */
  bitOffset?: number;
  bitWidth?: number;
  /** Of a buffer's own members: false only where the shader certainly never reads it. Left out where the file does not say. */
  used?: boolean;
  /** The scalars of FXC's initial value, in the order of an HLSL initialiser. Text where JSON has no such number. */
  defaultValue?: (number | string)[];
  /** The same value as it lies in the buffer: `size` bytes in hexadecimal. */
  defaultBytes?: string;
}

/** A `cbuffer`, a `ConstantBuffer<T>`, which has one member of type `T`, or a `tbuffer`. */
export interface ConstantBuffer {
  name: string | null;
  /** A multiple of 16. */
  size: number;
  /** `srv` for a `tbuffer`. With the space and the register, it identifies the buffer's entry in `resources`. */
  class: 'cbv' | 'srv';
  space: number | null;
  register: number | null;
  /** Empty when `absent` has `layouts`. */
  members: Member[];
}
