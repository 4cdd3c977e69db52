import { printJson, printResourceMetadata, reflect } from '@dxcontainer/reflect';
import type { SharedOptions, Task } from '../command';
import { shaders } from '../io/shaders';

interface Options extends SharedOptions {
  emit?: 'json' | 'metadata';
}

export function createTask({ emit, outDir }: Options): Task {
  if (emit === 'metadata') {
    return {
      reads: shaders,
      outputName: (name) => `${name}.ll`,
      run: ({ bytes }) => ({ output: printResourceMetadata(bytes) }),
    };
  }
  return {
    reads: shaders,
    outputName: (name) => `${name}.json`,
    joins: 'json',
    run: ({ bytes, label, inBatch }) => {
      const reflection = reflect(bytes);
      return { output: printJson(inBatch && outDir === undefined ? { file: label, ...reflection } : reflection) };
    },
  };
}
