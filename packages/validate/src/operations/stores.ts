import { printMask } from '@dxcontainer/format';
import type { Call } from './call';

const spellMask = (mask: number): string => (mask > 15 || mask === 0 ? String(mask) : `${mask} (${printMask(mask)})`);

/** Checks the four values of a store, which start at `first`, against the mask that follows them. */
export function checkWriteMask(call: Call, first: number, isTyped: boolean): void {
  const mask = call.constant(first + 4);
  if (mask === undefined) return;
  let given = 0;
  for (let component = 0; component < 4; component++) if (!call.isUndef(first + component)) given |= 1 << component;
  if (mask === given && (mask === 15 || (!isTyped && (mask === 1 || mask === 3 || mask === 7)))) return;
  const has = `has the write mask ${spellMask(mask)}`;
  if (isTyped && mask !== 15)
    call.fail('write-mask-typed', `${has}, but ${call.describe(0)}, is written whole: use 15.`);
  if (![1, 3, 7, 15].includes(mask))
    call.fail('write-mask-gap', `${has}, which must be 1, 3, 7 or 15: x, xy, xyz or xyzw.`);
  if (mask & ~given)
    call.fail(
      'undefined-store',
      `${has}, but only the values of ${spellMask(given)} are not undef. Give each written component a value.`,
    );
  else if (mask !== given)
    call.fail(
      'write-mask-values',
      `${has}, but has the values ${spellMask(given)}. Those that it does not write must be undef.`,
    );
}
