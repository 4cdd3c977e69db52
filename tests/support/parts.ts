import { findPart, readContainer } from '@dxcontainer/reader';

/** The part of that name in a container, which must have one. */
export function partOf(bytes: Uint8Array, name: string) {
  const part = findPart(readContainer(bytes), name);
  if (part === undefined) throw new Error(`no ${name} part`);
  return part;
}

/** A part on its own, as a reader takes it. */
export const barePart = (name: string, data: Uint8Array) => ({ name, data, offset: 0 });

/** Little-endian 32-bit words. */
export const words = (...values: number[]) => new Uint8Array(Uint32Array.from(values).buffer);
