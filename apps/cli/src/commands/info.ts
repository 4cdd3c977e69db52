import { printSummary, summarise } from '@dxcontainer/operations';
import { printJson } from '@dxcontainer/reflect';
import type { SharedOptions, Task } from '../command';
import { shaders } from '../io/shaders';

interface Options extends SharedOptions {
  json?: boolean;
}

export function createTask({ json, colour }: Options): Task {
  return {
    reads: shaders,
    outputName: (name) => name,
    joins: json ? 'json' : 'text',
    run: ({ bytes, label, inBatch }) => {
      const summary = summarise(bytes);
      const output = json
        ? printJson({ file: label, ...summary })
        : printSummary(summary, { title: label, colour }) + (inBatch ? '\n' : '');
      const [problem] = summary.problems;
      return { output, notices: problem && [`the file is damaged: ${problem.message}`], failed: problem !== undefined };
    },
  };
}
