import { enforceLimit, limits } from '@dxcontainer/format';
import { componentsOfToken } from '../tokens/components';
import { OperandType } from '../tokens/enums';
import {
  componentCounts,
  extended,
  IndexForm,
  modifiersKind,
  operandExtension,
  operandToken,
  selections,
} from '../tokens/fields';
import { makeOperand, none } from '../tokens/make';
import type { Operand, OperandIndex } from '../tokens/model';
import { equalWords, usualOperandExtensions } from '../tokens/usual-words';
import type { TokenReader } from './token-reader';

const { indexForms } = operandToken;

/** The bits of an operand token that have a meaning, by its count of indices and by its selection. */
const commonBits = operandToken.componentCount.mask | operandToken.type.mask | operandToken.indexCount.mask;
const indexBits = [0, 1, 2, 3].map((count) =>
  indexForms.slice(0, count).reduce((bits, form) => bits | form.mask, commonBits | extended.mask),
);
const selectionBits = selections.map((selection) => operandToken.selection.mask | operandToken[selection].mask);

function readIndex(tokens: TokenReader, form: number, depth: number): OperandIndex {
  if (form === IndexForm.word) return { value: tokens.word() };
  if (form === IndexForm.relative) return { value: 0, relative: readOperand(tokens, depth + 1) };
  if (form === IndexForm.wordPlusRelative) {
    const index: OperandIndex = { value: tokens.word(), relative: readOperand(tokens, depth + 1) };
    if (index.value === 0) index.storesZero = true;
    return index;
  }
  if (form > IndexForm.twoWordsPlusRelative) tokens.fail(`an index has the unknown form ${form}`);
  const index: OperandIndex = { highWord: tokens.word(), value: tokens.word() };
  if (form === IndexForm.twoWordsPlusRelative) index.relative = readOperand(tokens, depth + 1);
  return index;
}

/** Array literals have the exact size, where `push` would reserve room for 17 indices in every operand. */
function readIndices(tokens: TokenReader, token: number, depth: number): readonly OperandIndex[] {
  const count = operandToken.indexCount.get(token);
  if (count === 0) return none;
  const first = readIndex(tokens, indexForms[0].get(token), depth);
  if (count === 1) return [first];
  const second = readIndex(tokens, indexForms[1].get(token), depth);
  return count === 2 ? [first, second] : [first, second, readIndex(tokens, indexForms[2].get(token), depth)];
}

function readModifiers(tokens: TokenReader, operand: Operand): void {
  const stored = tokens.extensions();
  const modifiers = stored.findLast((token) => operandExtension.kind.get(token) === modifiersKind) ?? 0;
  operand.negate = operandExtension.negate.get(modifiers) === 1;
  operand.absolute = operandExtension.absolute.get(modifiers) === 1;
  operand.minPrecision = operandExtension.minPrecision.get(modifiers);
  operand.nonUniform = operandExtension.nonUniform.get(modifiers) === 1;
  const usual = usualOperandExtensions(operand);
  if (!equalWords(stored, usual)) operand.unusual = { extensions: { stored, usual } };
}

/** How many words follow the token of an operand as its value. */
export function literalWordCount({ type, componentCount }: Operand): number {
  if (type === OperandType.l) return componentCount;
  // Four components of a 64-bit literal are two doubles.
  return type === OperandType.d ? (componentCount === 1 ? 2 : componentCount) : 0;
}

/** Reads an operand, with the operands that its indices hold. */
export function readOperand(tokens: TokenReader, depth = 0): Operand {
  if (depth > limits.nesting) enforceLimit('nesting', depth, 'indices inside indices', tokens.reader.place(tokens.at));
  const token = tokens.word();
  const operand = makeOperand(operandToken.type.get(token));
  if (extended.get(token) === 1) readModifiers(tokens, operand);
  operand.componentCount =
    componentCounts[operandToken.componentCount.get(token)] ??
    tokens.fail('an operand has an unknown number of components');
  let knownBits = indexBits[operandToken.indexCount.get(token)];
  if (operand.componentCount === 4) {
    const selection = operandToken.selection.get(token);
    operand.selection = selections[selection] ?? tokens.fail('an operand picks its components in an unknown way');
    operand.components = componentsOfToken(operand.selection, token);
    knownBits |= selectionBits[selection];
  }
  if ((token & ~knownBits) !== 0) operand.unusual = { ...operand.unusual, bits: token & ~knownBits };
  operand.indices = readIndices(tokens, token, depth);
  const wordCount = literalWordCount(operand);
  if (wordCount > 0) operand.words = tokens.words(wordCount);
  return operand;
}
