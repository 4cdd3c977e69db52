import { readModule } from '@dxcontainer/bitcode';
import { expect, test } from 'vitest';
import { ruleSeverities, validateModule } from '../src';
import { cases, listingOf, mistyped, shaderNames, violationsOf } from './cases';

test.each(shaderNames)('the %s shader that cases start from is valid', (name) => {
  expect(violationsOf(listingOf(name))).toEqual([]);
});

test.each(cases)('$name', ({ code, listing, verdicts }) => {
  const violations = violationsOf(listing);
  const isRefused = verdicts.length > 0;
  expect(violations).toContainEqual(expect.objectContaining({ code, severity: isRefused ? 'error' : 'warning' }));
  expect(violations.some(({ severity }) => severity === 'error')).toBe(isRefused);
});

test.each(mistyped)('$name', ({ code, bitcode }) => {
  expect(validateModule(readModule(bitcode()))).toMatchObject([{ code, function: 'main', instruction: 3 }]);
});

test('each code has a case, but for those that validate.test.ts brings about', () => {
  const tested = new Set([...cases, ...mistyped].map(({ code }) => code));
  const others = Object.keys(ruleSeverities).filter((code) => !tested.has(code));
  expect(others).toEqual(['newer-module', 'validation-stopped', 'past-limit', 'bad-bitcode', 'debug-data']);
});
