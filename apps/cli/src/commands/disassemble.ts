import { disassemble } from '@dxcontainer/disassemble';
import { TextBuffer } from '@dxcontainer/format';
import type { SharedOptions, Task } from '../command';
import { ColourBuffer } from '../io/colour';
import { shaders } from '../io/shaders';

/** A listing seldom takes more bytes than this for each of the shader's. */
const textPerByte = 10;

export function createTask(options: SharedOptions & { part?: string; function?: string }): Task {
  let reused: TextBuffer | undefined;
  return {
    reads: shaders,
    outputName: (name) => `${name}.txt`,
    run({ bytes }) {
      const notices: string[] = [];
      const text = reused ?? new (options.colour ? ColourBuffer : TextBuffer)(textPerByte * bytes.length);
      text.length = 0;
      // A file is written before the next shader is listed, so one buffer serves all, and fresh memory is slow.
      if (options.outDir !== undefined) reused = text;
      disassemble(bytes, text, {
        part: options.part,
        function: options.function,
        onNotice: (notice) => notices.push(notice),
      });
      return { output: text.toBytes(), notices };
    },
  };
}
