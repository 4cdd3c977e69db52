import { enforceLimit, limits, printMask } from '@dxcontainer/format';
import { printSwizzle } from './components';
import { OperandType } from './enums';
import type { Operand, OperandIndex } from './instruction';
import { isExtended, none, type TokenReader } from './tokens';

const componentsBySelection: (string | undefined)[] = /* @__PURE__ */ new Array(1024);

/** Spells bits 2 to 11 of an operand token: the way of picking components, then the picks. */
function spellComponents(selection: number): string {
  const picks = selection >> 2;
  if ((selection & 3) === 0) return printMask(picks);
  return (selection & 3) === 1 ? printSwizzle(picks) : printSwizzle(picks)[0];
}

function componentsOf(token: number): string {
  const selection = (token >> 2) & 0x3ff;
  componentsBySelection[selection] ??= spellComponents(selection);
  return componentsBySelection[selection];
}

const IndexForm = { word: 0, twoWords: 1, relative: 2, wordPlusRelative: 3, twoWordsPlusRelative: 4 } as const;

function readIndex(tokens: TokenReader, form: number, depth: number): OperandIndex {
  if (form === IndexForm.word) return { value: tokens.word() };
  if (form > IndexForm.twoWordsPlusRelative) tokens.fail(`an index has the unknown form ${form}`);
  let value = form === IndexForm.relative ? 0 : tokens.word();
  if (form === IndexForm.twoWords || form === IndexForm.twoWordsPlusRelative) value = value * 2 ** 32 + tokens.word();
  return form === IndexForm.twoWords ? { value } : { value, relative: readOperand(tokens, depth + 1) };
}

/** Array literals have the exact size, where `push` would reserve room for 17 indices in every operand. */
function readIndices(tokens: TokenReader, token: number, depth: number): readonly OperandIndex[] {
  const count = (token >> 20) & 3;
  if (count === 0) return none;
  const first = readIndex(tokens, (token >> 22) & 7, depth);
  if (count === 1) return [first];
  const second = readIndex(tokens, (token >> 25) & 7, depth);
  return count === 2 ? [first, second] : [first, second, readIndex(tokens, (token >> 28) & 7, depth)];
}

function literalWordCount(type: number, componentCount: number): number {
  if (type === OperandType.l) return componentCount;
  // Four components of a 64-bit literal are two doubles.
  return type === OperandType.d ? (componentCount === 1 ? 2 : componentCount) : 0;
}

/** Reads an operand, with the operands that its indices hold. */
export function readOperand(tokens: TokenReader, depth = 0): Operand {
  if (depth > limits.nesting) enforceLimit('nesting', depth, 'indices inside indices', tokens.reader.place(tokens.at));
  const token = tokens.word();
  let modifiers = 0;
  for (let last = token; isExtended(last); ) {
    last = tokens.word();
    if ((last & 0x3f) === 1) modifiers = last;
  }
  if ((token & 3) === 3) tokens.fail('an operand has an unknown number of components');
  const componentCount = (token & 3) === 2 ? 4 : token & 3;
  const type = (token >> 12) & 0xff;
  const indices = readIndices(tokens, token, depth);
  return {
    type,
    componentCount,
    components: componentCount === 4 ? componentsOf(token) : '',
    indices,
    words: tokens.words(literalWordCount(type, componentCount)),
    negate: (modifiers & 0x40) !== 0,
    absolute: (modifiers & 0x80) !== 0,
    minPrecision: (modifiers >> 14) & 7,
    nonUniform: (modifiers & 0x20000) !== 0,
  };
}
