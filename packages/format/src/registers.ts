import { unbounded } from './parts/root-signature';
import { ResourceClass } from './parts/root-signature-enums';

/** Each `ResourceClass`, by its name in a reflection. */
export const resourceClasses = {
  srv: ResourceClass.SRV,
  uav: ResourceClass.UAV,
  cbv: ResourceClass.CBuffer,
  sampler: ResourceClass.Sampler,
};

/** The name of each `ResourceClass`. */
export const resourceClassNames = ['srv', 'uav', 'cbv', 'sampler'] as const;

/** The letter of each `ResourceClass`'s registers. */
export const registerLetters = 'tubs';

/** The letter of the registers of a class that goes by name. */
export function registerLetterOf(name: keyof typeof resourceClasses): string {
  return registerLetters[resourceClasses[name]];
}

/** The letters of the components whose bits are set, `x` the lowest. */
export function printMask(mask: number): string {
  return [...'xyzw'].filter((_, bit) => (mask >> bit) & 1).join('');
}

/** How many registers lie between two bounds, as PSV0 and RDAT state a range, or `unbounded`. */
export function countOfRange({ lowerBound, upperBound }: { lowerBound: number; upperBound: number }): number {
  return upperBound === unbounded ? unbounded : Math.max(1, upperBound - lowerBound + 1);
}

/** The last of `count` registers. */
export function lastRegister(first: number, count: number): number {
  return count === unbounded ? unbounded : Math.min(first + count - 1, unbounded);
}

/** Spaces from this one up belong to the system. */
export const firstReservedSpace = 0xfffffff0;
