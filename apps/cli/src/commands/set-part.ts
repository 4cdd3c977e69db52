import { loadPartContent, setPart } from '@dxcontainer/operations';
import { type SharedOptions, type Task, UsageError } from '../command';
import { describeNotice } from '../io/failure';
import { checkPartName, parsePartIndex } from '../io/part-options';
import { readFile, withLabel } from '../io/read';
import { type RootSignatureFlags, rootSignatureOptions } from '../io/root-signatures';
import { shaders } from '../io/shaders';
import { checkNotAnInput } from '../io/stream';
import { writeStandardError } from '../io/terminal';

interface Options extends SharedOptions, RootSignatureFlags {
  name: string;
  content: Uint8Array;
  index?: string;
}

export function createTask({ name, content, index, unchecked }: Options): Task {
  const choice = { index: parsePartIndex(index), unchecked };
  return {
    reads: shaders,
    outputName: (inputName) => inputName,
    run({ bytes }) {
      const { container, notices } = setPart(bytes, name, content, choice);
      return { output: container, kind: 'container', notices };
    },
  };
}

export function run(
  [name, file, ...inputs]: string[],
  options: Options,
  runTask: (inputs: string[]) => Promise<number>,
): Promise<number> {
  const isPiped = file === '-';
  if (isPiped && (inputs.length === 0 || inputs.includes('-'))) {
    throw new UsageError('the part and the shader cannot both come from standard input');
  }
  checkNotAnInput(options.output, [{ path: file }]);
  const source = isPiped ? { label: '<stdin>' } : { label: file, path: file };
  const notices: string[] = [];
  // Workers are given the options and no arguments.
  options.name = checkPartName(name);
  options.content = withLabel(source.label, () =>
    loadPartContent(name, readFile(file), rootSignatureOptions(options, source, notices)),
  );
  for (const notice of notices) writeStandardError(describeNotice(notice, source.label));
  return runTask(inputs);
}
