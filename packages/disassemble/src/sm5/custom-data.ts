import { printable, type TextSink } from '@dxcontainer/format';
import { CustomDataClass, type Instruction } from '@dxcontainer/sm5';
import { printLiteral } from './literals';
import type { OperandPrinter } from './operand';

const escapes: Readonly<Record<string, string>> = { '\b': '\\b', '\t': '\\t', '\r': '\\r', '\n': '\\n', '\\': '\\\\' };
const bufferOpcode = 'dcl_immediateConstantBuffer';

/** Each vector has a line of its own, with the range of its bytes. */
function printImmediateBuffer(sink: TextSink, { words, offset, size }: Instruction, isExact: boolean): void {
  const margin = ' '.repeat(bufferOpcode.length + 3);
  let lineStart = offset;
  sink.write(bufferOpcode, 'opcode');
  sink.write(' { ');
  for (let first = 0; first < words.length; first += 4) {
    if (first > 0) {
      const vectorStart = offset + 8 + 4 * first;
      sink.write(',');
      sink.endLine(lineStart, vectorStart);
      lineStart = vectorStart;
      sink.write(margin);
    }
    for (let index = first; index < Math.min(first + 4, words.length); index++) {
      sink.write(index === first ? '{ ' : ', ');
      sink.write(printLiteral(words[index], 'untyped', isExact), 'number');
    }
    sink.write('}');
  }
  sink.write(' }');
  sink.endLine(lineStart, offset + size);
}

/** Prints a block of custom data, and ends its last line. */
export function printCustomData(sink: TextSink, printer: OperandPrinter, block: Instruction): void {
  const { mode, message } = block;
  if (mode === CustomDataClass.immediateConstantBuffer) {
    printImmediateBuffer(sink, block, printer.isExact);
    return;
  }
  if (message === undefined) sink.write('undecipherable custom data');
  else {
    sink.write(message.isError ? 'errorf' : 'printf', 'opcode');
    sink.write(' ');
    const text = printable(message.text.replace(/[\b\t\r\n\\]/g, (character) => escapes[character]));
    // FXC leaves quotes as they are.
    sink.write(`"${printer.isExact ? text.replaceAll('"', '\\"') : text}"`, 'string');
    for (const operand of block.operands) {
      sink.write(', ');
      printer.print(operand, 'untyped');
    }
  }
  sink.endLine(block.offset, block.offset + block.size);
}
