import { enumName, flagNames, printEnum, type TextSink, type TokenKind, unbounded } from '@dxcontainer/format';
import {
  bindingOf,
  DeclaredSystemValue,
  GlobalFlag,
  type Instruction,
  indexingWords,
  interfaceToken,
  isMultisampled,
  nameToken,
  type OpcodeInfo,
  OperandType,
  SamplerMode,
  type Sm5Binding,
  UavFlag,
} from '@dxcontainer/sm5';
import { printLiteral } from './literals';
import type { OperandPrinter } from './operand';
import { printDimension, printReturnTypes } from './resource';

/** Writes a piece after a separator, which has no kind. */
function add(sink: TextSink, separator: string, text: string | number, kind: TokenKind = 'number'): void {
  sink.write(separator);
  sink.write(String(text), kind);
}

function addList(sink: TextSink, prefix: string, ids: readonly number[]): void {
  sink.write(' = {');
  for (const [index, id] of ids.entries()) add(sink, index === 0 ? '' : ', ', prefix + id, 'label');
  sink.write('}');
}

function printBinding(sink: TextSink, { name, operands, mode, flags }: Instruction, binding: Sm5Binding): void {
  const { type, indices } = operands[0];
  let opcode: string = name;
  if (binding.returnTypes !== undefined) opcode += `_${printDimension(mode)}`;
  if (binding.class === 'uav') opcode += ['', ...flagNames(UavFlag, flags)].join('_');
  sink.write(opcode, 'opcode');
  if (binding.class === 'srv' && isMultisampled(binding.dimension)) sink.write(`(${binding.sampleCount})`, 'number');
  if (binding.returnTypes !== undefined) add(sink, ' ', printReturnTypes(binding.returnTypes), 'type');
  const isRange = indices.length === 3;
  const prefix = printEnum(OperandType, type);
  add(sink, ' ', (isRange || binding.class === 'cbv' ? prefix.toUpperCase() : prefix) + binding.id, 'global');
  if (isRange) {
    add(sink, '[', binding.lowerBound);
    add(sink, ':', binding.upperBound === unbounded ? '*' : binding.upperBound);
    sink.write(']');
  }
  if (binding.size !== undefined) {
    add(sink, '[', binding.size / 16);
    add(sink, '], ', printEnum(indexingWords, mode), 'keyword');
  }
  if (binding.class === 'sampler') add(sink, ', ', enumName(SamplerMode, mode) ?? '???', 'keyword');
  if (binding.stride !== undefined) add(sink, ', ', binding.stride);
  if (isRange) add(sink, ', space=', binding.space);
}

/** Inputs, outputs, index ranges, streams and group-shared memory. */
function printRegisterDeclaration(
  sink: TextSink,
  printer: OperandPrinter,
  { name, operands, words }: Instruction,
): void {
  sink.write(' ');
  printer.print(operands[0], 'int');
  const hasSystemValue = name.endsWith('_siv') || name.endsWith('_sgv');
  for (const word of words) {
    if (hasSystemValue) add(sink, ', ', printEnum(DeclaredSystemValue, nameToken.systemValue.get(word)), 'keyword');
    else add(sink, name === 'dcl_indexrange' ? ' ' : ', ', word);
  }
}

function printWordsDeclaration(
  sink: TextSink,
  { name, mode, words }: Instruction,
  { modeKind }: OpcodeInfo,
  isExact: boolean,
): void {
  const [first = 0, second = 0, third = 0] = words;
  switch (name) {
    case 'dcl_globalFlags':
      for (const [index, flag] of (mode === 0 ? ['none'] : flagNames(GlobalFlag, mode)).entries()) {
        add(sink, index === 0 ? ' ' : ' | ', flag, 'keyword');
      }
      break;
    case 'dcl_indexableTemp':
      add(sink, ' ', `x${first}`, 'local');
      add(sink, '[', second);
      add(sink, '], ', third);
      break;
    case 'dcl_hs_max_tessfactor':
      add(sink, ' l(', printLiteral(first, 'float', isExact));
      sink.write(')');
      break;
    case 'dcl_function_body':
      add(sink, ' ', `fb${first}`, 'label');
      break;
    case 'dcl_function_table':
      add(sink, ' ', `ft${first}`, 'label');
      addList(sink, 'fb', words.slice(2));
      break;
    case 'dcl_interface':
      add(sink, ' ', `fp${first}`, 'label');
      sink.write(`[${interfaceToken.elements.get(third)}][${second}]`);
      addList(sink, 'ft', words.slice(3));
      break;
    default:
      if (modeKind === 'count') add(sink, ' ', mode);
      if (modeKind === 'primitive' || modeKind === 'topology' || name.startsWith('hs_')) sink.write(' ');
      for (const [index, word] of words.entries()) add(sink, index === 0 ? ' ' : ', ', word);
  }
}

/** Prints a declaration or a phase marker, without ending its line. */
export function printDeclaration(
  sink: TextSink,
  printer: OperandPrinter,
  declaration: Instruction,
  info: OpcodeInfo,
): void {
  const { name, mode } = declaration;
  const binding = bindingOf(declaration);
  if (binding !== undefined) {
    printBinding(sink, declaration, binding);
    return;
  }
  sink.write(name === 'dcl_interface' && mode === 1 ? 'dcl_interface_dynamicindexed' : name, 'opcode');
  // Early compilers give a generated value no interpolation mode, which FXC prints as nothing.
  const isSilent = name === 'dcl_input_ps_sgv' && mode === 0 && !printer.isExact;
  if (info.modeWords !== undefined && !isSilent) add(sink, ' ', enumName(info.modeWords, mode) ?? '???', 'keyword');
  if (info.form === 'register') printRegisterDeclaration(sink, printer, declaration);
  else printWordsDeclaration(sink, declaration, info, printer.isExact);
}
