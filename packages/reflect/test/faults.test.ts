import { readContainer } from '@dxcontainer/reader';
import { printJson, reflect } from '@dxcontainer/reflect';
import { expect, test } from 'vitest';
import { fixture } from '../../../tests/support/fixtures';
import { schemaErrors } from './schema';

const only = (file: string, ...names: string[]) => ({
  parts: readContainer(fixture(file)).parts.filter(({ name }) => names.includes(name)),
});
const usageOf = (shader) => reflect(shader).constantBuffers[0].members.map(({ name, used }) => [name, used]);

test('an array that is read below its index is used, and the member beside it is not', () => {
  expect(usageOf(fixture('faults/negative-offset.dxil'))).toEqual([
    ['probes', true],
    ['other', false],
  ]);
});

test("without the code, an array that lacks DXC's mark is not called unused", () => {
  const reflection = reflect({ parts: [{ ...only('faults/negative-offset.dxil', 'STAT').parts[0] }] });
  expect(reflection.constantBuffers[0].members[0]).toMatchObject({ name: 'probes', used: undefined });
});

test.each([
  ['its container', fixture('faults/mesh-indices.dxil')],
  ['its module alone', only('faults/mesh-indices.dxil', 'DXIL')],
])('a mesh output with a semantic index for each vertex is one output, from %s', (_, shader) => {
  expect(reflect(shader)).toMatchObject({ outputs: [{ semantic: 'SV_Position', index: 0 }], primitiveOutputs: [] });
});

test("a library's resource that has no register has none in the model", () => {
  const reflection = reflect(fixture('faults/library-no-registers.dxil'));
  expect(reflection.resources).toMatchObject([
    { name: 'View', register: null, space: null },
    { name: 'picture', register: null, space: null },
  ]);
  expect(printJson(reflection)).not.toContain('4294967295');
  expect(schemaErrors(reflection)).toEqual([]);
});

test('a computed index reaches only the arrays that its range allows', () => {
  const { constantBuffers } = reflect(fixture('faults/index-ranges.dxil'));
  const members = constantBuffers.flatMap((buffer) => buffer.members);
  expect(members).toHaveLength(22);
  for (const { name, used } of members) expect(used, name).toBe(!name.startsWith('unread'));
});
