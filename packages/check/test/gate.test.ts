import { describe, expect, test } from 'vitest';
import { fixture } from '../../../tests/support/fixtures';
import {
  applyGate,
  checkShader,
  countFindings,
  hasErrors,
  parseFindingCode,
  printFindingCount,
  printSarif,
} from '../src';
import { shader } from './edits';

const unsigned = checkShader(shader('empty.cs60-unsigned'));
const warned = checkShader(fixture('faults/library-no-registers.dxil'));

test('a gate can allow a code, and fail on warnings', () => {
  expect(applyGate(unsigned, { allow: ['digest-missing'] })).toEqual([]);
  expect(hasErrors(applyGate(warned, {}))).toBe(false);
  expect(hasErrors(applyGate(warned, { failOnWarnings: true }))).toBe(true);
  expect(hasErrors(applyGate(warned, { failOnWarnings: true, allow: ['resource-no-register'] }))).toBe(false);
  expect(() => parseFindingCode('digest-mising')).toThrow('did you mean "digest-missing"');
});

test('findings are counted over files', () => {
  expect(printFindingCount(countFindings(warned, countFindings(unsigned)), 2)).toBe(
    '2 files checked: 1 error, 1 warning, 0 notes\n',
  );
});

describe('SARIF', () => {
  const runOf = (...reports) => JSON.parse(printSarif(reports, { version: '1.2.3' })).runs[0];

  test('each result names its rule by id and by index', () => {
    const { tool, results } = runOf({ file: 'b', findings: warned }, { file: 'a', findings: unsigned });
    expect(results.map(({ ruleId, ruleIndex, level }) => [ruleId, tool.driver.rules[ruleIndex].id, level])).toEqual([
      ['resource-no-register', 'resource-no-register', 'warning'],
      ['digest-missing', 'digest-missing', 'error'],
    ]);
  });

  test.each([
    ['.\\out\\a b#1.dxil', 'out/a%20b%231.dxil'],
    ['C:\\game\\é.dxil', 'file:///C:/game/%C3%A9.dxil'],
    ['/game/a.dxil', 'file:///game/a.dxil'],
  ])('the path %s is the URI %s', (file, uri) => {
    expect(runOf({ file, findings: unsigned }).results[0].locations[0].physicalLocation.artifactLocation).toEqual({
      uri,
    });
  });

  test('a name from a shader cannot become a link', () => {
    const findings = [{ ...unsigned[0], message: '[here](http://example.com) {0}' }];
    expect(runOf({ file: 'a', findings }).results[0].message.text).toBe('\\[here\\](http://example.com) {{0}}');
  });
});
