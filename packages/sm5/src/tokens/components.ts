import { DxError, printMask } from '@dxcontainer/format';
import { type BitField, operandToken, selections } from './fields';
import type { Selection } from './model';

const letters = 'xyzw';

/** The four letters of a swizzle, which has two bits for each. */
export function printSwizzle(swizzle: number): string {
  return [0, 2, 4, 6].map((shift) => letters[(swizzle >> shift) & 3]).join('');
}

/** The letters of each write mask. */
export const maskLetters: readonly string[] = Array.from({ length: 16 }, (_, mask) => printMask(mask));
const swizzleLetters: (string | undefined)[] = new Array(256);

function lettersOf(selection: Selection, value: number): string {
  if (selection !== 'swizzle') return selection === 'mask' ? maskLetters[value] : letters[value];
  swizzleLetters[value] ??= printSwizzle(value);
  return swizzleLetters[value];
}

function fieldOf(selection: Selection): BitField {
  if (selection === 'swizzle') return operandToken.swizzle;
  return selection === 'mask' ? operandToken.mask : operandToken.select;
}

/** In the alphabet `w` comes before `x`, and the low two bits of the character codes put it last. */
const componentAt = (components: string, index: number): number => components.charCodeAt(index) & 3;

/** A bit for each component that the letters name, `x` the lowest. */
export function maskOf(components: string): number {
  let mask = 0;
  for (let index = 0; index < components.length; index++) mask |= 1 << componentAt(components, index);
  return mask;
}

/** The letters that an operand token picks. */
export function componentsOfToken(selection: Selection, token: number): string {
  return lettersOf(selection, fieldOf(selection).get(token));
}

/** The bits of an operand token that pick these letters. */
export function componentBits(selection: Selection, components: string): number {
  let value = 0;
  if (selection === 'mask') value = maskOf(components);
  else
    for (let index = Math.min(components.length, 4) - 1; index >= 0; index--)
      value = 4 * value + componentAt(components, index);
  if (lettersOf(selection, value) !== components)
    throw new DxError('value-range', `"${components}" is no ${selection} of the letters xyzw`);
  return operandToken.selection.put(selections.indexOf(selection)) | fieldOf(selection).put(value);
}
