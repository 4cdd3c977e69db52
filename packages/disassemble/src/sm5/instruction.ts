import { enumName, flagNames, printMask, type TextSink } from '@dxcontainer/format';
import {
  type Instruction,
  type LiteralType,
  type OpcodeInfo,
  OperandType,
  ResourceDimension,
  SyncFlag,
} from '@dxcontainer/sm5';
import type { OperandPrinter } from './operand';
import { printDimension, printReturnTypes } from './resource';

/** The suffix that `mode` gives. It comes after all else, even the resource's types. */
function modeSuffix({ modeSuffixes }: OpcodeInfo, mode: number): string {
  if (modeSuffixes !== undefined) {
    const suffix = enumName(modeSuffixes, mode);
    return suffix === undefined ? '' : `_${suffix}`;
  }
  // What remains is `sync`. The bit of `ugroup` is that of saturation elsewhere, and FXC prints both.
  return (mode & SyncFlag.ugroup ? '_sat' : '') + ['', ...flagNames(SyncFlag, mode)].join('_');
}

function printOpcode(sink: TextSink, instruction: Instruction, info: OpcodeInfo): void {
  const { name, saturate, offsets, resource, returnTypes, precise } = instruction;
  let opcode: string = name;
  if (saturate) opcode += '_sat';
  if (offsets !== undefined) opcode += '_aoffimmi';
  if (resource !== undefined) opcode += '_indexable';
  sink.write(opcode, 'opcode');
  if (precise !== 0) {
    sink.write(' ');
    sink.write(precise === 15 ? '[precise]' : `[precise(${printMask(precise)})]`, 'keyword');
  }
  if (offsets !== undefined) sink.write(`(${offsets[0]},${offsets[1]},${offsets[2]})`, 'number');
  if (resource !== undefined) {
    const stride = resource.dimension === ResourceDimension.structured_buffer ? `, stride=${resource.stride}` : '';
    sink.write(`(${printDimension(resource.dimension)}${stride})`, 'type');
  }
  if (returnTypes !== undefined) sink.write(printReturnTypes(returnTypes), 'type');
  const suffix = info.modeKind === undefined ? '' : modeSuffix(info, instruction.mode);
  if (suffix !== '') sink.write(suffix, 'opcode');
}

/** Prints an instruction that is no declaration, without ending its line. */
export function printInstruction(
  sink: TextSink,
  printer: OperandPrinter,
  instruction: Instruction,
  info: OpcodeInfo,
): void {
  printOpcode(sink, instruction, info);
  if (info.modeKind !== 'syncFlags') sink.write(' ');
  const { operands } = instruction;
  // An instruction with two results may discard the first.
  const result = operands.length > 1 && operands[0].type === OperandType.null ? operands[1] : operands[0];
  for (let index = 0; index < operands.length; index++) {
    const operand = operands[index];
    const converted = operand.minPrecision !== result.minPrecision && info.converts.includes(index);
    if (index > 0) sink.write(', ');
    printer.print(operand, info.form as LiteralType, converted ? result.minPrecision : operand.minPrecision);
  }
  if (instruction.name === 'fcall') sink.write(`[${instruction.words[0]}]`);
}
