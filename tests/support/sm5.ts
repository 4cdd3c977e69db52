// Builds Shader Model 4 and 5 tokens by the bit layouts of Microsoft's d3d12TokenizedProgramFormat.hpp.

/** An instruction: its opcode and control bits, then the rest. The length is filled in. */
export function instruction(token: number, ...rest: (number | number[])[]) {
  const words = rest.flat();
  return [(token | ((words.length + 1) << 24)) >>> 0, ...words];
}

const operand = (selection: number, type: number, indices: number[]) => [
  selection | (type << 12) | (indices.length << 20),
  ...indices,
];

/** A register with a write mask. */
export const masked = (type: number, mask: number, ...indices: number[]) => operand(2 | (mask << 4), type, indices);

/** A register with a swizzle. 0xe4 is `xyzw`. */
export const swizzled = (type: number, swizzle: number, ...indices: number[]) =>
  operand(6 | (swizzle << 4), type, indices);

/** A register with one component picked. */
export const scalar = (type: number, component: number, ...indices: number[]) =>
  operand(10 | (component << 4), type, indices);

/** A register that has no components. */
export const bare = (type: number, ...indices: number[]) => operand(0, type, indices);

/** One literal, or four. */
export const literal = (...words: number[]) => [words.length === 1 ? 0x4001 : 0x4002, ...words];

/** Adds an extended operand token with these bits. */
export const modified = ([token, ...rest]: number[], bits: number) => [(token | 0x80000000) >>> 0, 1 | bits, ...rest];

export const floatBits = (value: number) => new Uint32Array(Float32Array.of(value).buffer)[0];

export const bytesOfWords = (words: number[]) => new Uint8Array(Uint32Array.from(words).buffer);

/** A SHEX part at byte 100 of a file. The version is the stage, shifted by 16 bits, and two hexadecimal digits. */
export function programPart(version: number, instructions: number[][]) {
  const words = instructions.flat();
  return { name: 'SHEX', offset: 100, data: bytesOfWords([version, words.length + 2].concat(words)) };
}
