import { decodeUtf8 } from '@dxcontainer/format/text';
import { CustomDataClass } from './enums';
import type { Instruction, Operand } from './instruction';
import { readOperand } from './read-operand';
import { isExtended, none, type TokenReader } from './tokens';

const Extension = { offsets: 1, dimension: 2, returnTypes: 3 } as const;
const errorMessageId = 0x00200103;

const splitReturnTypes = (bits: number): number[] => [bits & 15, (bits >> 4) & 15, (bits >> 8) & 15, (bits >> 12) & 15];

function readExtensions(tokens: TokenReader, instruction: Instruction): void {
  for (let token = tokens.token; isExtended(token); ) {
    token = tokens.word();
    const kind = token & 0x3f;
    // Each offset is four bits with a sign.
    if (kind === Extension.offsets)
      instruction.offsets = [(token << 19) >> 28, (token << 15) >> 28, (token << 11) >> 28];
    if (kind === Extension.dimension)
      instruction.resource = { dimension: (token >> 6) & 31, stride: (token >> 11) & 0xfff };
    if (kind === Extension.returnTypes) instruction.returnTypes = splitReturnTypes(token >> 6);
  }
}

function readOperands(tokens: TokenReader, end: number, count: number): Operand[] {
  const operands: Operand[] = [];
  while (tokens.at < end && operands.length < count) operands.push(readOperand(tokens));
  return operands;
}

function readMessage(tokens: TokenReader, instruction: Instruction): void {
  const [id, , textLength, operandCount, operandWords] = tokens.words(5);
  const textStart = tokens.at + 4 * operandWords;
  if (textStart + textLength > tokens.end) tokens.fail('its message passes its end');
  instruction.operands = readOperands(tokens, textStart, operandCount);
  const text = decodeUtf8(tokens.reader.data.subarray(textStart, textStart + textLength));
  instruction.message = { isError: id === errorMessageId, text };
}

/** Decodes the instruction that the cursor has just moved to. */
export function readInstruction(tokens: TokenReader): Instruction {
  const { token, info } = tokens;
  const instruction: Instruction = {
    opcode: token & 0x7ff,
    name: info?.name ?? 'unknown',
    offset: tokens.reader.part.offset + tokens.start,
    size: tokens.end - tokens.start,
    mode: info === undefined ? 0 : (token >>> info.modeShift) & info.modeMask,
    flags: 0,
    saturate: false,
    precise: 0,
    operands: none,
    words: none,
  };
  if (info === undefined) {
    instruction.words = [token, ...tokens.words()];
  } else if (info.name === 'customdata') {
    if (instruction.mode === CustomDataClass.message) readMessage(tokens, instruction);
    else instruction.words = tokens.words();
  } else {
    if (isExtended(token) && !tokens.hasLengthWord()) readExtensions(tokens, instruction);
    if (info.form === 'register') {
      instruction.flags = (token >> 16) & 0xff;
      instruction.operands = [readOperand(tokens)];
      if (info.modeKind === 'dimension') instruction.returnTypes = splitReturnTypes(tokens.word());
    }
    if (info.isDeclaration) instruction.words = tokens.words();
    else {
      instruction.saturate = info.modeKind !== 'syncFlags' && (token & 0x2000) !== 0;
      instruction.precise = (token >> 19) & 15;
      if (info.name === 'fcall') instruction.words = tokens.words(1);
      instruction.operands = readOperands(tokens, tokens.end, info.maxOperands);
    }
  }
  return instruction;
}
