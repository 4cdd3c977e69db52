import { decodeUtf8 } from '@dxcontainer/format/text';
import { CustomDataClass } from '../tokens/enums';
import {
  type BitField,
  extended,
  MessageId,
  OpcodeExtension,
  opcodeExtension,
  opcodeToken,
  returnTypeToken,
} from '../tokens/fields';
import { blankInstruction } from '../tokens/make';
import type { Instruction, Operand, Unusual } from '../tokens/model';
import type { OpcodeInfo } from '../tokens/opcodes';
import { equalWords, usualMessageWords, usualOpcodeExtensions } from '../tokens/usual-words';
import { readOperand } from './operand';
import type { TokenReader } from './token-reader';

const valuesOf = (fields: readonly BitField[], token: number): number[] => fields.map((field) => field.get(token));

function keep(instruction: Instruction, unusual: Unusual): void {
  instruction.unusual = { ...instruction.unusual, ...unusual };
}

function readExtensions(tokens: TokenReader, instruction: Instruction, { isDeclaration }: OpcodeInfo): void {
  const stored = tokens.extensions();
  for (const token of isDeclaration ? [] : stored) {
    const { kind, offsets, dimension, stride, returnTypes } = opcodeExtension;
    switch (kind.get(token)) {
      case OpcodeExtension.offsets:
        instruction.offsets = offsets.map((offset) => offset.getSigned(token));
        break;
      case OpcodeExtension.resource:
        instruction.resource = { dimension: dimension.get(token), stride: stride.get(token) };
        break;
      case OpcodeExtension.returnTypes:
        instruction.returnTypes = valuesOf(returnTypes, token);
    }
  }
  const usual = usualOpcodeExtensions(instruction, isDeclaration);
  if (!equalWords(stored, usual)) keep(instruction, { extensions: { stored, usual } });
}

function readOperands(tokens: TokenReader, end: number, count: number): Operand[] {
  const operands: Operand[] = [];
  while (tokens.at < end && operands.length < count) operands.push(readOperand(tokens));
  return operands;
}

function readMessage(tokens: TokenReader, instruction: Instruction): void {
  const [id, format, textLength, operandCount, operandWords] = tokens.words(5);
  const textStart = tokens.at + 4 * operandWords;
  if (textStart + textLength > tokens.end) tokens.fail('its message passes its end');
  instruction.operands = readOperands(tokens, textStart, operandCount);
  if (tokens.at !== textStart || instruction.operands.length !== operandCount) {
    tokens.fail(`its ${operandCount} operands do not take the ${operandWords} words that it states`);
  }
  const text = decodeUtf8(tokens.reader.data.subarray(textStart, textStart + textLength));
  instruction.message = { isError: id === MessageId.error, text };
  const stored = [id, format, textLength, ...tokens.words()];
  const usual = usualMessageWords(instruction.message);
  if (!equalWords(stored, usual)) keep(instruction, { message: { stored, usual } });
}

/** Each of the two readers below returns the bits of the opcode token that it took, besides the mode. */
function readDeclaration(tokens: TokenReader, instruction: Instruction, info: OpcodeInfo): number {
  if (info.form === 'register') {
    instruction.flags = opcodeToken.flags.get(tokens.token);
    instruction.operands = [readOperand(tokens)];
  }
  if (info.modeKind === 'dimension') {
    const token = tokens.word();
    instruction.returnTypes = valuesOf(returnTypeToken.types, token);
    const returnTypeBits = returnTypeToken.reserved.get(token);
    if (returnTypeBits !== 0) keep(instruction, { returnTypeBits });
  }
  instruction.words = tokens.words();
  return info.form === 'register' ? opcodeToken.flags.mask : 0;
}

function readOperation(tokens: TokenReader, instruction: Instruction, info: OpcodeInfo): number {
  // `sync` has one of its flags where other instructions have saturation.
  instruction.saturate = info.modeKind !== 'syncFlags' && opcodeToken.saturate.get(tokens.token) === 1;
  instruction.precise = opcodeToken.precise.get(tokens.token);
  if (info.name === 'fcall') instruction.words = tokens.words(1);
  instruction.operands = readOperands(tokens, tokens.end, info.spareWord === undefined ? Infinity : info.roles.length);
  if (tokens.at < tokens.end) instruction.words = tokens.words();
  return opcodeToken.saturate.mask | opcodeToken.precise.mask;
}

/** Decodes the instruction that the cursor has just moved to. */
export function readInstruction(tokens: TokenReader): Instruction {
  const { token, info } = tokens;
  const instruction = blankInstruction(opcodeToken.opcode.get(token), info?.name ?? 'unknown');
  instruction.offset = tokens.reader.part.offset + tokens.start;
  instruction.size = tokens.end - tokens.start;
  if (info === undefined) {
    instruction.words = [token, ...tokens.words()];
    return instruction;
  }
  instruction.mode = info.modeField.get(token);
  if (info.name === 'customdata') {
    if (instruction.mode === CustomDataClass.message) readMessage(tokens, instruction);
    else instruction.words = tokens.words();
    return instruction;
  }
  let knownBits = opcodeToken.opcode.mask | info.modeField.mask;
  // With a length word, the mark and the short length stay among the unusual bits, where the writer looks for them.
  if (!tokens.hasLengthWord()) {
    knownBits |= opcodeToken.length.mask | extended.mask;
    if (extended.get(token) === 1) readExtensions(tokens, instruction, info);
  }
  knownBits |= (info.isDeclaration ? readDeclaration : readOperation)(tokens, instruction, info);
  if ((token & ~knownBits) !== 0) keep(instruction, { bits: token & ~knownBits });
  return instruction;
}
