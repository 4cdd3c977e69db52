import { expect, test } from 'vitest';
import { dxcontainer } from '../../../tests/support/cli';

test('prints a struct for each handle type', () => {
  const { status, stdout } = dxcontainer([
    'type-name',
    ...['--name', 'CB1', '--type', '%CB = type <{ float, %S }>', '--type', '%S = type { i32 }'],
    'target("dx.TypedBuffer", <4 x float>, 0, 0, 0)',
    'target("dx.CBuffer", target("dx.Layout", %CB, 20, 0, 16))',
  ]);
  expect(stdout).toBe('%"Buffer<float4>" = type { <4 x float> }\n%CBuffer.CB1 = type { float, %S }\n');
  expect(status).toBe(0);
});

test('points at a fault, and tells it from wrong usage', () => {
  const { status, stderr } = dxcontainer(['type-name', 'target("dx.Sampler", 0)', 'target("dx.Sampler" 0)']);
  expect(stderr).toContain("<handle type 2>:1:21: error: expected ',' or ')', found '0'");
  expect(status).toBe(1);
  expect(dxcontainer(['type-name']).status).toBe(2);
});
