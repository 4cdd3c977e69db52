import { printCount } from '@dxcontainer/format/text';
import { maskOf } from '../tokens/components';
import { OperandType, ResourceDimension } from '../tokens/enums';
import { opcodeExtension } from '../tokens/fields';
import { blankInstruction } from '../tokens/make';
import type { Instruction, Operand } from '../tokens/model';
import type { LiteralType } from '../tokens/opcode-table';
import type { OpcodeInfo } from '../tokens/opcodes';
import { isWritten } from '../tokens/operand-roles';
import type { Slot } from './components';
import type { LineContext } from './context';
import { type Mnemonic, withSuffixes } from './mnemonic';
import { parseInteger } from './numbers';
import { type OperandPlace, parseOperand } from './operand';
import { parseReturnTypes } from './return-types';
import { Char, isLetter, lineEnd, type Scanner } from './scanner';

function parsePrecise(scanner: Scanner): number {
  if (!scanner.acceptWord('precise')) scanner.expected('precise');
  let letters = 'xyzw';
  if (scanner.accept(Char.openParen)) {
    letters = scanner.word().toLowerCase();
    if (!/^[xyzw]+$/.test(letters)) scanner.fail('expected some of the letters xyzw', scanner.at - letters.length);
    scanner.expect(Char.closeParen);
  }
  scanner.expect(Char.closeBracket);
  return maskOf(letters);
}

function parseOffsets(scanner: Scanner): number[] {
  const offsets = [0, 0, 0];
  let count = 0;
  do offsets[count++] = parseInteger(scanner, -8, 7);
  while (count < offsets.length && scanner.accept(Char.comma));
  scanner.expect(Char.closeParen);
  return offsets;
}

function parseResource(scanner: Scanner): Instruction['resource'] {
  const resource = { dimension: scanner.choice(ResourceDimension, 'a kind of resource'), stride: 0 };
  if (scanner.accept(Char.comma)) {
    if (!scanner.acceptWord('stride')) scanner.expected('stride');
    scanner.expect(Char.equals);
    resource.stride = parseInteger(scanner, 0, opcodeExtension.stride.max);
  }
  scanner.expect(Char.closeParen);
  return resource;
}

/** Texel offsets, the kind of resource or its return types, after an opening parenthesis. */
function parseGroup(scanner: Scanner, instruction: Instruction): void {
  if (!isLetter(scanner.peek())) {
    instruction.offsets = parseOffsets(scanner);
    return;
  }
  const start = scanner.at;
  const isResource =
    instruction.resource === undefined && !/^(float|[su]int|[su]norm|mixed|double)$/i.test(scanner.word());
  scanner.at = start;
  if (isResource) instruction.resource = parseResource(scanner);
  else instruction.returnTypes = parseReturnTypes(scanner);
}

/** Parses what may lie between the first word and the operands. */
function parseSettings(scanner: Scanner, instruction: Instruction, first: Mnemonic): Mnemonic {
  for (let mnemonic = first; ; ) {
    if (scanner.accept(Char.openParen)) parseGroup(scanner, instruction);
    else if (scanner.accept(Char.openBracket)) instruction.precise = parsePrecise(scanner);
    else if (scanner.peek() === Char.underscore) mnemonic = withSuffixes(scanner, mnemonic, scanner.word());
    else return mnemonic;
  }
}

function slotOf({ name, roles }: OpcodeInfo, position: number): Slot {
  const role = roles[position] ?? 'vector';
  // FXC picks one component of a texture only for these two, and never of an address that is loaded or a dot product.
  if (role === 'texture' || role === 'sampled') return name === 'lod' || name === 'sampleinfo' ? 'vector' : role;
  // Shader Model 4 shifts every component by one amount.
  if (position === 2 && (name === 'ishl' || name === 'ishr' || name === 'ushr')) return 'shift';
  return role === 'vector' && (name.startsWith('dp') || name.startsWith('ld')) ? 'replicated' : role;
}

function parseOperands(context: LineContext, info: OpcodeInfo): Operand[] {
  const { scanner } = context;
  const operands: Operand[] = [];
  if (scanner.peek() === lineEnd) return operands;
  const place: OperandPlace = { slot: 'result', position: 0, literalType: info.form as LiteralType, resultMask: 0 };
  do {
    place.position = operands.length;
    place.slot = slotOf(info, place.position);
    const operand = parseOperand(context, place);
    const isStatus = info.hasStatus && place.position === 1;
    if (place.position < info.roles.length && isWritten(info.roles[place.position]) && !isStatus)
      place.resultMask |= maskOf(operand.components);
    operands.push(operand);
  } while (scanner.accept(Char.comma));
  return operands;
}

/** In `fcall fp0[1][2]` the last index is no part of the operand: it is the method to call. */
function splitMethod(scanner: Scanner, instruction: Instruction, start: number): void {
  const [pointer] = instruction.operands;
  const method = pointer?.indices[2];
  if (method === undefined || method.relative !== undefined) {
    scanner.fail('fcall takes an interface, an element and the number of a method, as in fp0[0][1]', start);
  }
  instruction.words = [method.value];
  pointer.indices = pointer.indices.slice(0, 2);
}

/** FXC makes room for a token of texel offsets wherever there could be one, and leaves a word over if there is none. */
function hasSpareWord({ offsets, resource, operands }: Instruction): boolean {
  const { texturecube, texturecubearray } = ResourceDimension;
  const isCube = resource?.dimension === texturecube || resource?.dimension === texturecubearray;
  return offsets === undefined && !isCube && operands[1]?.type !== OperandType.rasterizer;
}

/** Parses the rest of an instruction that is no declaration. `start` is the place of its first word. */
export function parseInstruction(context: LineContext, first: Mnemonic, start: number): Instruction {
  const { scanner } = context;
  const { info } = first;
  const instruction = blankInstruction(info.opcode, info.name);
  const { mode, saturate } = parseSettings(scanner, instruction, first);
  if (mode === undefined && info.modeKind === 'test') {
    scanner.fail(`${info.name} needs a test; did you mean ${info.name}_nz or ${info.name}_z?`, start);
  }
  instruction.mode = mode ?? 0;
  instruction.saturate = saturate;
  instruction.operands = parseOperands(context, info);
  if (info.name === 'fcall') splitMethod(scanner, instruction, start);
  if (info.spareWord !== undefined) {
    // The spare word would be read back as an operand that is missing, so no check could find this.
    if (instruction.operands.length !== info.roles.length && scanner.peek() === lineEnd) {
      scanner.fail(
        `${info.name} takes ${printCount(info.roles.length, 'operand')}, not ${instruction.operands.length}`,
        start,
      );
    }
    if (hasSpareWord(instruction)) instruction.words = [info.spareWord];
  }
  return instruction;
}
