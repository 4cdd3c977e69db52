import { registerLetterOf } from '@dxcontainer/format';
import type { Resource } from '@dxcontainer/reflect';

const hues = [215, 150, 35, 285, 185, 350, 90, 255];

/** The style that gives the item at an index its own colour. */
export const tint = (index: number): string => `--hue:${hues[index % hues.length]}`;

export function printSize(bytes: number): string {
  if (bytes < 10_000) return `${bytes} B`;
  return bytes < 1e6 ? `${(bytes / 1000).toFixed(1)} KB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

export const printHex = (value: number, digits = 1): string => value.toString(16).padStart(digits, '0');

/** An offset in hexadecimal. It always starts with a zero, by which `parseOffset` tells it from a decimal number. */
export const printOffset = (offset: number, digits = 6): string => `0${printHex(offset, digits - 1)}`;

/** Reads an offset in any form in which the page shows one: `212`, `0xd4`, or `0000d4`. Other text gives NaN. */
export function parseOffset(text: string): number {
  return Number(/^[1-9]\d*$/.test(text) ? text : `0x${text.replace(/^0x/i, '')}`);
}

type Bound = Pick<Resource, 'name' | 'class' | 'register' | 'space'>;

/** A library may leave a resource's register for the linker to choose. */
export const printRegister = ({ register, class: name }: Bound): string =>
  register === null ? 'no register' : registerLetterOf(name) + register;

/** A register with its space, as `remap` and `specialize` take it. */
export const printBinding = (resource: Bound): string =>
  resource.register === null ? '' : printRegister(resource) + (resource.space ? `,space${resource.space}` : '');

/** What links call a resource. One whose name was stripped goes by its register. */
export const nameResource = (resource: Bound): string => resource.name ?? printBinding(resource);
