import { printString } from '@dxcontainer/ir-text';
import { conventionNames } from '../codes/globals';
import type { Attribute } from '../model/value';

function printAttribute({ name, isQuoted, value }: Attribute, inGroup: boolean): string {
  if (isQuoted) return value ? `${printString(name)}=${printString(`${value}`)}` : printString(name);
  if (value === undefined) return name;
  if (inGroup && name.startsWith('align')) return `${name}=${value}`;
  return name === 'align' ? `align ${value}` : `${name}(${value})`;
}

/** Attributes as they stand by a parameter, or in the definition of a group. */
export function printAttributes(attributes: readonly Attribute[] | undefined, inGroup = false): string {
  return attributes?.map((attribute) => printAttribute(attribute, inGroup)).join(' ') ?? '';
}

/** The keyword of a calling convention. C's, which is the default, has none. */
export function printConvention(convention: number): string {
  return convention === 0 ? '' : (conventionNames[convention] ?? `cc${convention}`);
}

/** The words that are not empty, each with a space after it. */
export function spaced(...words: string[]): string {
  let text = '';
  for (const word of words) if (word !== '') text += `${word} `;
  return text;
}
