import { bits, fourCC, u8, u16, u32 } from '../field';
import { defineRecord } from '../record';

/** The stages, numbered as DXIL, PSV0 and Shader Model 4 and 5 programs number them. */
export const ShaderKind = {
  Pixel: 0,
  Vertex: 1,
  Geometry: 2,
  Hull: 3,
  Domain: 4,
  Compute: 5,
  Library: 6,
  RayGeneration: 7,
  Intersection: 8,
  AnyHit: 9,
  ClosestHit: 10,
  Miss: 11,
  Callable: 12,
  Mesh: 13,
  Amplification: 14,
  Node: 15,
} as const;

/** The start of a DXIL, ILDB, SHDR or SHEX part, and of a STAT part that holds a module. */
export const programHeader = defineRecord('ProgramHeader', () => ({
  minorVersion: bits(4)(),
  majorVersion: bits(4)(),
  unused: u8(),
  shaderKind: u16({ names: ShaderKind }),
  /** In 32-bit words, this header included. */
  size: u32(),
}));

/** Follows the program header in a part that holds a module. */
export const bitcodeHeader = defineRecord('BitcodeHeader', () => ({
  magic: fourCC(),
  dxilMinorVersion: u8(),
  dxilMajorVersion: u8(),
  unused: u16(),
  /** From the start of this header, not of the part. */
  bitcodeOffset: u32(),
  bitcodeSize: u32(),
}));

/** A DXIL module with its shader model (`majorVersion`, `minorVersion`), stage and DXIL version. */
export interface Program {
  majorVersion: number;
  minorVersion: number;
  shaderKind: number;
  dxilMajorVersion: number;
  dxilMinorVersion: number;
  bitcode: Uint8Array;
}

/** The sizes and the offset in a program's headers. The writer computes those that are left out. */
export interface ProgramSizes {
  size: number;
  bitcodeOffset: number;
  bitcodeSize: number;
}
