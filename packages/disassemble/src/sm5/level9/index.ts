import type { Part, TextSink } from '@dxcontainer/format';
import { printCount } from '@dxcontainer/format/text';
import { type Container, findPart } from '@dxcontainer/reader';
import { type Level9Program, readLevel9Program } from '@dxcontainer/sm5';
import { Comments } from '../../comments';
import { indentOf, printUnknown } from '../lines';
import { printLevel9Instruction } from './instruction';
import { printMappings } from './mappings';
import { level9Opcodes } from './opcodes';

const titles = { Aon9: 'Level9', XNAP: 'XNA Prepass', XNAS: 'XNA' };
const margin = '    ';

function printSlotCount({ instructions, isPixel }: Level9Program): string {
  let slots = 0;
  let textureSlots = 0;
  for (const { opcode } of instructions) {
    const [name, count = 0, kind] = level9Opcodes[opcode] ?? [];
    slots += isPixel && name === 'lrp' ? 1 : count;
    if (kind === 'texture') textureSlots += count;
  }
  const split = textureSlots > 0 ? ` (${textureSlots} texture, ${slots - textureSlots} arithmetic)` : '';
  return `approximately ${printCount(slots, 'instruction slot')} used${split}`;
}

function printCode(sink: TextSink, { isPixel, majorVersion, minorVersion, instructions }: Level9Program): void {
  sink.write(margin);
  sink.write(`${isPixel ? 'ps' : 'vs'}_${majorVersion}_${minorVersion === 1 ? 'x' : minorVersion}`, 'keyword');
  sink.endLine();
  let depth = 0;
  for (const instruction of instructions) {
    const { opcode, offset, words } = instruction;
    const known = level9Opcodes[opcode];
    const name = known?.[0] ?? '';
    if (depth > 0 && (name === 'else' || name.startsWith('end'))) depth--;
    sink.write(margin + indentOf(depth));
    if (name === 'if' || name === 'else' || name === 'rep' || name === 'loop') depth++;
    if (known === undefined) printUnknown(sink, instruction);
    else printLevel9Instruction(sink, instruction, known, isPixel);
    sink.endLine(offset, offset + 4 + 4 * words.length);
  }
  sink.endLine();
}

function printLevel9Part(sink: TextSink, part: Part, title: string): void {
  const program = readLevel9Program(part);
  const out = new Comments(sink, part);
  printMappings(out, program.mappings);
  out.lines('', `${title} shader bytecode:`, '');
  printCode(sink, program);
  out.lines(printSlotCount(program));
}

/** Prints the Direct3D 9 programs that a `_level_9_x` target adds, each after its mappings. */
export function printLevel9Programs(sink: TextSink, container: Pick<Container, 'parts'>): void {
  for (const [name, title] of Object.entries(titles)) {
    const part = findPart(container, name);
    if (part !== undefined) printLevel9Part(sink, part, title);
  }
}
