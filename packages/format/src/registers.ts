import { ResourceClass } from './parts/root-signature-enums';

/** Each `ResourceClass`, by its name in a reflection. */
export const resourceClasses = {
  srv: ResourceClass.SRV,
  uav: ResourceClass.UAV,
  cbv: ResourceClass.CBuffer,
  sampler: ResourceClass.Sampler,
};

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
