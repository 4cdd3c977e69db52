import { readFileSync } from 'node:fs';
import { readBody, readModule } from '@dxcontainer/bitcode';
import { attempt, DxError } from '@dxcontainer/format';
import { holdsModule, readContainer, readProgram } from '@dxcontainer/reader';
import { expect, test } from 'vitest';
import { corpusFiles } from './corpus';

test('every module of the corpus decodes whole', () => {
  const failures = [];
  const names = new Set();
  for (const file of corpusFiles()) {
    const container = attempt(() => readContainer(readFileSync(file)));
    for (const part of container instanceof DxError ? [] : container.parts.filter(holdsModule)) {
      names.add(part.name);
      const result = attempt(() => {
        const module = readModule(readProgram(part).bitcode);
        for (const target of module.functions) readBody(module, target);
      });
      if (result instanceof DxError) failures.push(`${file} ${part.name}: ${result.message}`);
    }
  }
  expect(failures).toEqual([]);
  expect([...names].sort()).toEqual(['DXIL', 'ILDB', 'STAT']);
});
