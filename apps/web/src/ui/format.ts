import { registerLetterOf } from '@dxcontainer/format';
import type { Resource } from '@dxcontainer/reflect';

const hues = [215, 150, 35, 285, 185, 350, 90, 255];

/** The style that gives the item at an index its own colour. */
export const tint = (index: number): string => `--hue:${hues[index % hues.length]}`;

export function printSize(bytes: number): string {
  if (bytes < 10_000) return `${bytes} B`;
  return bytes < 1e6 ? `${(bytes / 1000).toFixed(1)} KB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

export const printOffset = (offset: number, digits = 4): string => offset.toString(16).padStart(digits, '0');

type Bound = Pick<Resource, 'name' | 'class' | 'register' | 'space'>;

export const printRegister = (resource: Bound): string => registerLetterOf(resource.class) + resource.register;

/** What links call a resource. One whose name was stripped goes by its register. */
export const nameResource = (resource: Bound): string =>
  resource.name ?? `${printRegister(resource)}, space ${resource.space}`;
