import { expect, test } from 'vitest';
import { runCase } from '../fuzz/case';
import { createTargets } from '../fuzz/targets';
import { fixturePath } from './support/fixtures';

const targets = createTargets([fixturePath('.')]);

test("the fixtures give every target but those of FXC's parts", () => expect(targets).toHaveLength(16));

test.each(targets)('damaged input gives a result, or our error with a place: $name', (target) => {
  expect(Array.from({ length: 150 }, (_, number) => runCase(target, number)).flat()).toEqual([]);
});
