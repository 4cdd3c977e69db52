import { DxError, enforceLimit, limits } from '@dxcontainer/format';
import { literalWordCount } from '../read/operand';
import { componentBits } from '../tokens/components';
import { componentCounts, extended, IndexForm, operandToken } from '../tokens/fields';
import type { Operand, OperandIndex } from '../tokens/model';
import { usualOperandExtensions, wordsToWrite } from '../tokens/usual-words';
import type { TokenWriter } from './token-writer';

function formOf({ value, relative, storesZero, highWord }: OperandIndex): number {
  if (relative === undefined) return highWord === undefined ? IndexForm.word : IndexForm.twoWords;
  if (highWord !== undefined) return IndexForm.twoWordsPlusRelative;
  return value === 0 && !storesZero ? IndexForm.relative : IndexForm.wordPlusRelative;
}

function tokenOf({ type, componentCount, selection, components, indices, unusual }: Operand): number {
  let token = operandToken.type.put(type) | operandToken.indexCount.put(indices.length) | (unusual?.bits ?? 0);
  token |= operandToken.componentCount.put((componentCounts as readonly number[]).indexOf(componentCount));
  if (componentCount === 4) token |= componentBits(selection, components);
  for (let index = 0; index < indices.length; index++)
    token |= operandToken.indexForms[index].put(formOf(indices[index]));
  return token;
}

/** Writes an operand, with the operands that its indices hold. */
export function writeOperand(writer: TokenWriter, operand: Operand, depth = 0): void {
  if (depth > limits.nesting) enforceLimit('nesting', depth, 'indices inside indices');
  const { indices, words } = operand;
  const extensions = wordsToWrite(usualOperandExtensions(operand), operand.unusual?.extensions);
  writer.token(tokenOf(operand) | (extensions.length > 0 ? extended.mask : 0));
  if (extensions.length > 0) writer.words(extensions);
  for (let position = 0; position < indices.length; position++) {
    const index = indices[position];
    if (index.highWord !== undefined) writer.word(index.highWord);
    if (formOf(index) !== IndexForm.relative) writer.word(index.value);
    if (index.relative !== undefined) writeOperand(writer, index.relative, depth + 1);
  }
  if (words.length !== literalWordCount(operand)) {
    throw new DxError('value-range', `this operand holds ${literalWordCount(operand)} words, not ${words.length}`);
  }
  if (words.length > 0) writer.words(words);
}
