import { disassemble } from '@dxcontainer/disassemble';
import { TextBuffer } from '@dxcontainer/format';
import type { SharedOptions, Task } from '../command';
import { ColourBuffer } from '../io/colour';
import { shaders } from '../io/shaders';

/** A listing seldom takes more bytes than this for each of the shader's. */
const textPerByte = 8;

export function createTask(options: SharedOptions & { part?: string; function?: string }): Task {
  return {
    reads: shaders,
    outputName: (name) => `${name}.txt`,
    run({ bytes }) {
      const notices: string[] = [];
      const text = new (options.colour ? ColourBuffer : TextBuffer)(textPerByte * bytes.length);
      disassemble(bytes, text, {
        part: options.part,
        function: options.function,
        onNotice: (notice) => notices.push(notice),
      });
      return { output: text.toBytes(), notices };
    },
  };
}
