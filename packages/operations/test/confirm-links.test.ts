import { checkPipeline } from '@dxcontainer/check';
import { confirmLinkAdvice } from '@dxcontainer/operations';
import { expect, test } from 'vitest';
import { fixture } from '../../../tests/support/fixtures';

const inputsOf = (...names) => names.map((name, index) => ({ file: `${index}`, bytes: fixture(`dxc/${name}.dxil`) }));
const mendsOf = (reports) => reports[1].findings.map(({ mend }) => mend);

test('the advice to link stays only where linking succeeds', () => {
  const inputs = inputsOf('linkage.vs', 'linkage.bad-reordered');
  const reports = checkPipeline(inputs);
  expect(mendsOf(confirmLinkAdvice(inputs, reports))).toEqual(['link-to', 'link-to']);
  expect(mendsOf(confirmLinkAdvice(inputsOf('linkage.vs', 'linkage.bad-type'), reports))).toEqual([
    undefined,
    undefined,
  ]);
});
