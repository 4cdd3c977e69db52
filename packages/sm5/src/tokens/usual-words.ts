import { wordAt } from '@dxcontainer/format';
import { alignToWord } from '@dxcontainer/format/bytes';
import { encodeUtf8 } from '@dxcontainer/format/text';
import {
  type BitField,
  extended,
  MessageId,
  modifiersKind,
  OpcodeExtension,
  opcodeExtension,
  operandExtension,
  printfFormat,
} from './fields';
import { none } from './make';
import type { Instruction, Operand, StoredWords } from './model';

// The words that FXC writes for a model's fields. The reader compares the file with them, and keeps what differs.

/** Four return types in their fields. */
export function returnTypeBits(fields: readonly BitField[], types: readonly number[]): number {
  return fields[0].put(types[0]) | fields[1].put(types[1]) | fields[2].put(types[2]) | fields[3].put(types[3]);
}

/** The tokens that extend an opcode token. A declaration has none: its return types follow its register. */
export function usualOpcodeExtensions(instruction: Instruction, isDeclaration: boolean): readonly number[] {
  const { offsets, resource, returnTypes } = instruction;
  if (isDeclaration || (offsets ?? resource ?? returnTypes) === undefined) return none;
  const tokens: number[] = [];
  if (offsets !== undefined) {
    const [u, v, w] = opcodeExtension.offsets;
    tokens.push(OpcodeExtension.offsets | u.putSigned(offsets[0]) | v.putSigned(offsets[1]) | w.putSigned(offsets[2]));
  }
  if (resource !== undefined) {
    const { dimension, stride } = opcodeExtension;
    tokens.push(OpcodeExtension.resource | dimension.put(resource.dimension) | stride.put(resource.stride));
  }
  if (returnTypes !== undefined) {
    tokens.push(OpcodeExtension.returnTypes | returnTypeBits(opcodeExtension.returnTypes, returnTypes));
  }
  for (let index = 0; index < tokens.length - 1; index++) tokens[index] = (tokens[index] | extended.mask) >>> 0;
  return tokens;
}

/** The tokens that extend an operand token. */
export function usualOperandExtensions({ negate, absolute, minPrecision, nonUniform }: Operand): readonly number[] {
  if (!negate && !absolute && minPrecision === 0 && !nonUniform) return none;
  return [
    modifiersKind |
      (negate ? operandExtension.negate.mask : 0) |
      (absolute ? operandExtension.absolute.mask : 0) |
      operandExtension.minPrecision.put(minPrecision) |
      (nonUniform ? operandExtension.nonUniform.mask : 0),
  ];
}

/** The ID, the format and the length of a message, then its text with a closing zero. */
export function usualMessageWords({ isError, text }: NonNullable<Instruction['message']>): number[] {
  const encoded = encodeUtf8(text);
  const padded = new Uint8Array(alignToWord(encoded.length + 1));
  padded.set(encoded);
  const words = [isError ? MessageId.error : MessageId.message, printfFormat, encoded.length];
  for (let at = 0; at < padded.length; at += 4) words.push(wordAt(padded, at));
  return words;
}

/** Whether two lists hold the same words. */
export function equalWords(left: readonly number[], right: readonly number[]): boolean {
  return left.length === right.length && left.every((word, index) => word === right[index]);
}

/** The words to write: those of the file, unless the fields that they stand for were edited. */
export function wordsToWrite(usual: readonly number[], kept: StoredWords | undefined): readonly number[] {
  return kept !== undefined && equalWords(kept.usual, usual) ? kept.stored : usual;
}
