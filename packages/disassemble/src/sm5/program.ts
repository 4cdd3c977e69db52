import { enumName, type Part, programHeader, sizeOf, type TextSink, wordAt } from '@dxcontainer/format';
import {
  exactWords,
  hasRanges,
  type Instruction,
  makeLineTest,
  opcodeInfo,
  type Sm5Version,
  stagePrefixes,
  visitSm5Instructions,
} from '@dxcontainer/sm5';
import { printCustomData } from './custom-data';
import { printDeclaration } from './declaration';
import { printInstruction } from './instruction';
import { indentOf, printUnknown, printWords } from './lines';
import { OperandPrinter } from './operand';

/** Prints an instruction, a declaration or a block of custom data, and ends its last line. */
function printStatement(sink: TextSink, printer: OperandPrinter, instruction: Instruction): void {
  if (instruction.name === 'customdata') {
    printCustomData(sink, printer, instruction);
    return;
  }
  const info = opcodeInfo(instruction.opcode);
  if (info === undefined) printUnknown(sink, instruction);
  else if (info.isDeclaration) printDeclaration(sink, printer, instruction, info);
  else printInstruction(sink, printer, instruction, info);
  sink.endLine(instruction.offset, instruction.offset + instruction.size);
}

/** Prints each instruction as text if that text assembles to the same bytes, and otherwise as its tokens. */
function makeExactPrinter(sink: TextSink, part: Part, version: Sm5Version): (instruction: Instruction) => void {
  let draft = '';
  const draftSink: TextSink = {
    write(text) {
      draft += text;
    },
    endLine() {
      draft += '\n';
    },
  };
  const draftPrinter = new OperandPrinter(draftSink, hasRanges(version), true);
  const printer = new OperandPrinter(sink, hasRanges(version), true);
  const assemblesTo = makeLineTest(version);
  return (instruction) => {
    const { offset, size } = instruction;
    const bytes = part.data.subarray(offset - part.offset, offset - part.offset + size);
    draft = '';
    printStatement(draftSink, draftPrinter, instruction);
    if (assemblesTo(draft, bytes)) {
      printStatement(sink, printer, instruction);
      return;
    }
    printWords(
      sink,
      exactWords.tokens,
      Array.from({ length: size / 4 }, (_, index) => wordAt(bytes, 4 * index)),
    );
    sink.write(' ');
    sink.write(`// ${draft.slice(0, draft.indexOf('\n')).trimEnd()}`, 'comment');
    sink.endLine(offset, offset + size);
  };
}

/** Prints the target, the declarations and the instructions of a SHDR or SHEX part. */
export function printProgram(sink: TextSink, part: Part, version: Sm5Version, isExact: boolean): void {
  const { shaderKind, majorVersion, minorVersion } = version;
  const stage = enumName(stagePrefixes, shaderKind) ?? `stage${shaderKind}`;
  sink.write(`${stage}_${majorVersion}_${minorVersion}`, 'keyword');
  sink.endLine(part.offset, part.offset + sizeOf(programHeader));
  const printer = new OperandPrinter(sink, hasRanges(version), false);
  const printExactly = isExact ? makeExactPrinter(sink, part, version) : undefined;
  let depth = 0;
  visitSm5Instructions(part, (instruction) => {
    const { name } = instruction;
    const closes = name === 'else' || name === 'endif' || name === 'endloop' || name === 'endswitch';
    if (closes && depth > 0) depth--;
    if (depth > 0) sink.write(indentOf(depth));
    if (name === 'if' || name === 'else' || name === 'loop' || name === 'switch') depth++;
    if (printExactly === undefined) printStatement(sink, printer, instruction);
    else printExactly(instruction);
  });
}
