import { type GetPartOptions, getPart } from '@dxcontainer/operations';
import type { Task } from '../command';
import { checkPartName, parsePartIndex } from '../io/part-options';
import { shaders } from '../io/shaders';

interface Options {
  name: string;
  emit?: GetPartOptions['emit'];
  index?: string;
}

export function createTask({ name, emit, index }: Options): Task {
  const choice = { emit, index: parsePartIndex(index) };
  const suffix = `.${name.replace(/\W/g, '_')}${emit === 'bitcode' ? '.bc' : '.bin'}`;
  return {
    reads: shaders,
    outputName: (inputName) => inputName + suffix,
    run: ({ bytes }) => ({ output: getPart(bytes, name, choice), kind: emit === 'container' ? 'container' : 'binary' }),
  };
}

export function run(
  [name, ...inputs]: string[],
  options: Options,
  runTask: (inputs: string[]) => Promise<number>,
): Promise<number> {
  // Workers are given the options and no arguments.
  options.name = checkPartName(name);
  return runTask(inputs);
}
