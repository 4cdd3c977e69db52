import { maskLetters, maskOf } from '../tokens/components';
import { OperandType } from '../tokens/enums';
import type { Operand, Selection } from '../tokens/model';
import { isWritten, type OperandRole } from '../tokens/operand-roles';
import { Char, isLetter, quoted, type Scanner } from './scanner';

/** An operand's role, or one of the places that no instruction's list has. One letter selects a component in a `shift`, and never in `replicated`. */
export type Slot = OperandRole | 'declared' | 'index' | 'replicated' | 'shift';

const { oDepth, oDepthGE, oDepthLE, oStencilRef, oMask, vPrim, vOutputControlPointID } = OperandType;
const { vCoverage, vInnerCoverage, vGSInstanceID, vJoinInstanceID, vForkInstanceID } = OperandType;
const { vThreadIDInGroupFlattened, s, label, fb, ft, fp, m } = OperandType;

// FXC writes each register that is a single value in its own way. These sets say how, when the text has no letters.
const scalarOutputs = new Set<number>([oDepth, oDepthGE, oDepthLE, oStencilRef, oMask]);
const declaredWithOne = new Set<number>([oDepth, oDepthGE, oDepthLE, oStencilRef, vCoverage, vInnerCoverage]);
const readWithOne = new Set<number>([vPrim, vOutputControlPointID]);
const readAsX = new Set<number>([vCoverage, vInnerCoverage, vGSInstanceID, vJoinInstanceID, vThreadIDInGroupFlattened]);
const withoutComponents = new Set<number>([OperandType.null, s, label, fb, ft, fp, m, vForkInstanceID]);

/** The component of each letter, by its code in lower case. Colours name the same four. */
const componentOfLetter: (number | undefined)[] = [];
for (const [index, letter] of [...'xyzwrgba'].entries()) componentOfLetter[letter.charCodeAt(0)] = index % 4;

/** The spellings that have been met, by their components as the digits of a number in base 4, after a leading 1. */
const spellings: (string | undefined)[] = new Array(512);

function spellingOf(key: number): string {
  spellings[key] ??= [...key.toString(4).slice(1)].map((digit) => 'xyzw'[Number(digit)]).join('');
  return spellings[key];
}

/** The letters after a register's dot, or none. */
export function parseLetters(scanner: Scanner): string {
  if (scanner.current() !== Char.dot) return '';
  const start = ++scanner.at;
  let key = 1;
  let isValid = true;
  for (let code = scanner.current(); isLetter(code); code = scanner.current()) {
    const component = componentOfLetter[code | 32];
    isValid &&= component !== undefined;
    key = 4 * key + (component ?? 0);
    scanner.at++;
  }
  if (isValid && key > 1 && key < spellings.length) return spellingOf(key);
  return scanner.fail(
    `expected one to four of the letters xyzw, and found ${quoted(scanner.text.slice(start, scanner.at))}`,
    start,
  );
}

/**
 * Makes four of fewer items. As many items as the result has components go to those components, so that
 * `mov r0.zw, r1.xy` copies x to z and y to w. The other places, and those past a shorter list, get the filler.
 */
export function spread<Item>(items: readonly Item[], resultMask: number, filler: Item): Item[] {
  const fitsResult = maskLetters[resultMask].length === items.length;
  let next = 0;
  return [0, 1, 2, 3].map((place) => (fitsResult && !((resultMask >> place) & 1) ? filler : (items[next++] ?? filler)));
}

function pick(operand: Operand, selection: Selection, components: string): void {
  operand.componentCount = 4;
  operand.selection = selection;
  operand.components = components;
}

function applyNoLetters(operand: Operand, slot: Slot): void {
  const { type } = operand;
  if (withoutComponents.has(type) || slot === 'atomic' || slot === 'counter') return;
  if (slot === 'declared') {
    if (declaredWithOne.has(type)) operand.componentCount = 1;
    else if (!readWithOne.has(type) && !readAsX.has(type) && type !== oMask && type !== OperandType.g)
      pick(operand, 'mask', 'xyzw');
  } else if (scalarOutputs.has(type) || readWithOne.has(type)) operand.componentCount = 1;
  else if (readAsX.has(type)) pick(operand, 'select', 'x');
  else pick(operand, isMasked(slot) ? 'mask' : 'swizzle', 'xyzw');
}

const isMasked = (slot: Slot): boolean => slot === 'declared' || isWritten(slot as OperandRole);

/** Whether the operand has a component for each one of the result. */
export function followsResult(slot: Slot): boolean {
  return (
    slot !== 'vector' && slot !== 'replicated' && slot !== 'scalar' && slot !== 'channelSampler' && slot !== 'index'
  );
}

/** Whether a single letter picks one component, as opposed to standing for four that are the same. */
function selectsOne(slot: Slot, resultMask: number): boolean {
  if (slot === 'each' || slot === 'input') return maskLetters[resultMask].length <= 1;
  return slot === 'shift' || (slot !== 'replicated' && !followsResult(slot));
}

/** Gives a register the components that its letters mean in that slot. `start` is the place of the letters. */
export function applyLetters(
  scanner: Scanner,
  operand: Operand,
  letters: string,
  slot: Slot,
  resultMask: number,
): void {
  if (letters === '' || (letters === 'x' && operand.indices.length === 0 && scalarOutputs.has(operand.type)))
    applyNoLetters(operand, slot);
  else if (isMasked(slot)) {
    const ordered = maskLetters[maskOf(letters)];
    if (ordered !== letters) {
      scanner.fail(
        `a mask names each component once, in the order xyzw; did you mean .${ordered}?`,
        scanner.at - letters.length,
      );
    }
    pick(operand, 'mask', letters);
  } else if (letters.length === 4) pick(operand, 'swizzle', letters);
  else if (letters.length === 1 && selectsOne(slot, resultMask)) pick(operand, 'select', letters);
  else if (letters.length === 2 && slot === 'doubles') pick(operand, 'swizzle', letters + letters);
  else {
    const spreadLetters = spread([...letters], followsResult(slot) ? resultMask : 0, letters[letters.length - 1]);
    pick(operand, 'swizzle', spreadLetters.join(''));
  }
}
