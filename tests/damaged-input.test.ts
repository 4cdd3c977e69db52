import { expect, test } from 'vitest';
import { runCase } from '../fuzz/case';
import { loadTargets } from '../fuzz/load-targets';
import { fixturePath } from './support/fixtures';

const targets = await loadTargets([fixturePath('.')]);

// Only FXC writes RDEF, so its seeds are in the conformance suite.
test.each(targets.filter(({ name }) => name !== 'RDEF'))(
  'damaged input gives a result, or our error with a place: $name',
  (target) => {
    expect(target.seeds).not.toEqual([]);
    expect(Array.from({ length: 150 }, (_, number) => runCase(target, number)).flat()).toEqual([]);
  },
);
