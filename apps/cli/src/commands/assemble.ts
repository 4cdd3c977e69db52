import { assemble } from '@dxcontainer/operations';
import type { Task } from '../command';
import { shaders } from '../io/shaders';

export function createTask(): Task {
  return {
    reads: shaders,
    outputName: (name) => name,
    run: ({ bytes }) => {
      const { container, notices } = assemble(bytes);
      return { output: container, kind: 'container', notices };
    },
  };
}
