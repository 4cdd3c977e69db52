import { type Part, programHeader, sizeOf, type TextSink } from '@dxcontainer/format';
import { hasRanges, opcodeInfo, type Sm5Version, visitSm5Instructions } from '@dxcontainer/sm5';
import { printCustomData } from './custom-data';
import { printDeclaration } from './declaration';
import { printInstruction } from './instruction';
import { indentOf, printUnknown } from './lines';
import { OperandPrinter } from './operand';

const stagePrefixes = ['ps', 'vs', 'gs', 'hs', 'ds', 'cs'];
const libraryKind = 0xfff0;

/** Prints the target, the declarations and the instructions of a SHDR or SHEX part. */
export function printProgram(sink: TextSink, part: Part, version: Sm5Version): void {
  const { shaderKind, majorVersion, minorVersion } = version;
  const stage = shaderKind === libraryKind ? 'lib' : (stagePrefixes[shaderKind] ?? `stage${shaderKind}`);
  sink.write(`${stage}_${majorVersion}_${minorVersion}`, 'keyword');
  sink.endLine(part.offset, part.offset + sizeOf(programHeader));
  const printer = new OperandPrinter(sink, hasRanges(version));
  let depth = 0;
  visitSm5Instructions(part, (instruction) => {
    const { name, offset } = instruction;
    const closes = name === 'else' || name === 'endif' || name === 'endloop' || name === 'endswitch';
    if (closes && depth > 0) depth--;
    if (depth > 0) sink.write(indentOf(depth));
    if (name === 'if' || name === 'else' || name === 'loop' || name === 'switch') depth++;
    if (name === 'customdata') {
      printCustomData(sink, printer, instruction);
      return;
    }
    const info = opcodeInfo(instruction.opcode);
    if (info === undefined) printUnknown(sink, instruction);
    else if (info.isDeclaration) printDeclaration(sink, printer, instruction, info);
    else printInstruction(sink, printer, instruction, info);
    sink.endLine(offset, offset + instruction.size);
  });
}
