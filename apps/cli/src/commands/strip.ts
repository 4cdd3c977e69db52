import { type StripOptions, strip } from '@dxcontainer/operations';
import { type Task, UsageError } from '../command';
import { checkPartName } from '../io/part-options';
import { shaders } from '../io/shaders';

export function createTask(options: Omit<StripOptions, 'parts'> & { part?: string[] }): Task {
  const parts = options.part?.flatMap((names) => names.split(',')).map(checkPartName);
  if (!(parts || options.debug || options.reflection || options.rootSignature || options.private)) {
    throw new UsageError('say what to strip: --debug, --reflection, --root-signature, --private or --part NAME');
  }
  const what = { ...options, parts };
  return {
    reads: shaders,
    outputName: (name) => name,
    run({ bytes, inBatch }) {
      const { container, notices, removed } = strip(bytes, what);
      if (removed.length + notices.length === 0 && !inBatch) notices.push('there is nothing of that kind to strip');
      return { output: container, kind: 'container', notices };
    },
  };
}
