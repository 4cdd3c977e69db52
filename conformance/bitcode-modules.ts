import { readFileSync } from 'node:fs';
import { attempt, DxError } from '@dxcontainer/format';
import { holdsModule, readContainer, readProgram } from '@dxcontainer/reader';
import { corpusFiles, suiteFiles } from './corpus';

/** Every DXIL, ILDB and STAT module of the corpus and of DXC's test shaders. */
export function allModules() {
  return [...corpusFiles(), ...suiteFiles()].flatMap((file) => {
    const container = attempt(() => readContainer(readFileSync(file)));
    if (container instanceof DxError) return [];
    return container.parts
      .filter(holdsModule)
      .map((part) => ({ file, container, part, bitcode: readProgram(part).bitcode }));
  });
}

/** The names of the items for which a check fails or throws. */
export function failing<T extends { file: string; part?: { name: string } }>(items: T[], passes: (item: T) => boolean) {
  return items.flatMap((item) => {
    const result = attempt(() => passes(item));
    return result === true
      ? []
      : `${item.file} ${item.part?.name ?? ''} ${result === false ? 'differs' : result.message}`;
  });
}
