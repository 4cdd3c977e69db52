import { expect, test } from 'vitest';
import { runCase } from '../fuzz/case';
import { loadTargets } from '../fuzz/load-targets';
import { corpusFolder } from './corpus';

const targets = await loadTargets([corpusFolder]);

test.each(['RDEF', 'SM4/5 tokens'])("damage to FXC's %s gives a result, or our error with a place", (name) => {
  const [target] = targets.filter((candidate) => candidate.name === name);
  expect(Array.from({ length: 1000 }, (_, number) => runCase(target, number)).flat()).toEqual([]);
});
