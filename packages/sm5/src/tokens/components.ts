import { DxError, printMask } from '@dxcontainer/format';
import { operandToken, selections } from './fields';
import type { Selection } from './model';

const letters = 'xyzw';

/** The four letters of a swizzle, which has two bits for each. */
export function printSwizzle(swizzle: number): string {
  return [0, 2, 4, 6].map((shift) => letters[(swizzle >> shift) & 3]).join('');
}

/** The letters for each value of a selection's field. */
const spellings: Record<Selection, readonly string[]> = {
  mask: Array.from({ length: 16 }, (_, mask) => printMask(mask)),
  swizzle: Array.from({ length: 256 }, (_, swizzle) => printSwizzle(swizzle)),
  select: [...letters],
};

const bitsOf = (selection: Selection): Map<string, number> =>
  new Map(
    spellings[selection].map((spelling, value) => [
      spelling,
      operandToken.selection.put(selections.indexOf(selection)) | operandToken[selection].put(value),
    ]),
  );
const tokenBits = { mask: bitsOf('mask'), swizzle: bitsOf('swizzle'), select: bitsOf('select') };

/** The letters that an operand token picks. */
export function componentsOfToken(selection: Selection, token: number): string {
  if (selection === 'swizzle') return spellings.swizzle[operandToken.swizzle.get(token)];
  return selection === 'mask'
    ? spellings.mask[operandToken.mask.get(token)]
    : spellings.select[operandToken.select.get(token)];
}

/** The bits of an operand token that pick these letters. */
export function componentBits(selection: Selection, components: string): number {
  const table = selection === 'swizzle' ? tokenBits.swizzle : selection === 'mask' ? tokenBits.mask : tokenBits.select;
  const bits = table.get(components);
  if (bits === undefined) throw new DxError('value-range', `"${components}" is no ${selection} of the letters xyzw`);
  return bits;
}

/** A bit for each component that the letters name, `x` the lowest. */
export function maskOf(components: string): number {
  let mask = 0;
  // In the alphabet `w` comes before `x`, and the low two bits of the character codes put it last.
  for (let index = 0; index < components.length; index++) mask |= 1 << (components.charCodeAt(index) & 3);
  return mask;
}
