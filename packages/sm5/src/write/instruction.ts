import { DxError } from '@dxcontainer/format';
import { extended, opcodeToken, returnTypeToken } from '../tokens/fields';
import type { Instruction } from '../tokens/model';
import { type OpcodeInfo, opcodeInfo, opcodesByName } from '../tokens/opcodes';
import { returnTypeBits, usualMessageWords, usualOpcodeExtensions, wordsToWrite } from '../tokens/usual-words';
import { writeOperand } from './operand';
import type { TokenWriter } from './token-writer';

function infoOf({ opcode, name }: Instruction): OpcodeInfo {
  const byNumber = opcodeInfo(opcode);
  const info = byNumber?.name === name ? byNumber : opcodesByName.get(name);
  if (info === undefined) throw new DxError('value-range', `no instruction is named ${name}`);
  return info;
}

function writeOperands(writer: TokenWriter, { operands }: Instruction): void {
  for (let index = 0; index < operands.length; index++) writeOperand(writer, operands[index]);
}

function writeCustomData(writer: TokenWriter, block: Instruction, token: number): void {
  const start = writer.at;
  writer.token(token);
  writer.token(0);
  if (block.message === undefined) writer.words(block.words);
  else {
    // The operands lie between the first three words and the text.
    const words = wordsToWrite(usualMessageWords(block.message), block.unusual?.message);
    writer.words([...words.slice(0, 3), block.operands.length, 0]);
    const operandsStart = writer.at;
    writeOperands(writer, block);
    writer.setToken(operandsStart - 4, (writer.at - operandsStart) / 4);
    writer.words(words.slice(3));
  }
  writer.setToken(start + 4, (writer.at - start) / 4);
}

/** Writes what follows the opcode token and its extensions. */
function writeContents(writer: TokenWriter, instruction: Instruction, info: OpcodeInfo): void {
  const { words, returnTypes = [], unusual } = instruction;
  if (info.name === 'fcall') writer.words(words);
  writeOperands(writer, instruction);
  if (info.modeKind === 'dimension') {
    const reserved = returnTypeToken.reserved.put(unusual?.returnTypeBits ?? 0);
    writer.token(returnTypeBits(returnTypeToken.types, returnTypes) | reserved);
  }
  if (info.name !== 'fcall') writer.words(words);
}

/** Writes an instruction, a declaration or a block of custom data. */
export function writeInstruction(writer: TokenWriter, instruction: Instruction): void {
  if (instruction.name === 'unknown') {
    writer.words(instruction.words);
    return;
  }
  const info = infoOf(instruction);
  let token = info.opcode | info.modeField.put(instruction.mode);
  if (info.name === 'customdata') {
    writeCustomData(writer, instruction, token);
    return;
  }
  const { flags, precise, saturate, unusual } = instruction;
  token |= opcodeToken.flags.put(flags) | opcodeToken.precise.put(precise) | (unusual?.bits ?? 0);
  if (saturate) token |= opcodeToken.saturate.mask;
  const extensions = wordsToWrite(usualOpcodeExtensions(instruction, info.isDeclaration), unusual?.extensions);
  const start = writer.at;
  writer.token(0);
  writer.words(extensions);
  writeContents(writer, instruction, info);
  const length = (writer.at - start) / 4;
  if (info.mayBeLong && (length > opcodeToken.length.max || extended.get(token) === 1)) {
    writer.insertToken(start + 4, length + 1);
    writer.setToken(start, token | extended.mask);
  } else writer.setToken(start, token | opcodeToken.length.put(length) | (extensions.length > 0 ? extended.mask : 0));
}
