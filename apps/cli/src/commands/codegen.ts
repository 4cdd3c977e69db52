import { type CodeOptions, generateCode } from '@dxcontainer/codegen';
import { reflect } from '@dxcontainer/reflect';
import { type SharedOptions, type Task, UsageError } from '../command';
import { shaders } from '../io/shaders';

interface Options extends SharedOptions {
  lang?: CodeOptions['language'];
  prefix?: string;
}

export function createTask({ lang: language, prefix }: Options): Task {
  if (language === undefined) throw new UsageError('choose a language: --lang c or --lang ts');
  if (prefix !== undefined && !/^[A-Za-z]\w*$/.test(prefix)) {
    throw new UsageError(`--prefix takes a letter and then letters, digits and underscores, not "${prefix}"`);
  }
  return {
    reads: shaders,
    outputName: (name) => name + (language === 'c' ? '.h' : '.ts'),
    run: ({ bytes }) => {
      const reflection = reflect(bytes);
      const isStripped = reflection.absent.includes('layouts');
      return {
        output: generateCode(reflection, { language, prefix }),
        notices: isStripped ? ["the shader's reflection was stripped, so the code has bindings but no structs"] : [],
      };
    },
  };
}
