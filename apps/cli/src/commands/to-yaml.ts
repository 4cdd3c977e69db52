import { toYamlChunks } from '@dxcontainer/yaml';
import type { Task } from '../command';
import { shaders } from '../io/shaders';

export function createTask({ llvm }: { llvm?: boolean }): Task {
  return {
    reads: shaders,
    outputName: (name) => `${name}.yaml`,
    run({ bytes }) {
      const notices: string[] = [];
      return { output: toYamlChunks(bytes, { llvm, onNotice: (notice) => notices.push(notice) }), notices };
    },
  };
}
