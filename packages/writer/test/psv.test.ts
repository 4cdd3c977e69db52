import { type Psv, PsvResourceType, ResourceKind, ShaderKind, unbounded } from '@dxcontainer/format';
import { encodeUtf8 } from '@dxcontainer/format/text';
import { readContainer, readPsv, stageOf } from '@dxcontainer/reader';
import { writePsv } from '@dxcontainer/writer';
import { expect, test } from 'vitest';
import { filesIn, fixture, fixturePath, readBytes } from '../../../tests/support/fixtures';
import { barePart, partOf, words } from '../../../tests/support/parts';

const compute: Psv = {
  version: 3,
  shaderStage: ShaderKind.Compute,
  entryName: 'main',
  numThreadsX: 1,
  numThreadsY: 1,
  numThreadsZ: 1,
};

test("the smallest compute shader is DXC's 76 bytes", () => {
  const written = writePsv(compute);
  expect(written.length).toBe(76);
  expect(written).toEqual(partOf(fixture('dxc/empty.cs60.dxil'), 'PSV0').data);
});

test('version 4 adds a word after the entry name, as PSVRuntimeInfo4 does in DXC', () => {
  const written = writePsv({ ...compute, version: 4, numBytesGroupSharedMemory: 4096 });
  const runtimeInfo = words(56, 0, 0, 0, 0, 0, unbounded, 5, 0, 0, 1, 1, 1, 1, 4096);
  expect([...written]).toEqual([...runtimeInfo, ...words(0, 8), ...encodeUtf8('\0main\0\0\0'), ...words(0)]);
  expect(readPsv(barePart('PSV0', written))).toMatchObject({ version: 4, numBytesGroupSharedMemory: 4096 });
});

test.each([
  ['empty.cs60', 0, 'empty.cs60-val10'],
  ['empty.cs60', 2, 'empty.cs60-val17'],
  ['lit-mesh.ps60', 1, 'lit-mesh.ps60-val15'],
  ['lit-mesh.ps60', 2, 'lit-mesh.ps60-val16'],
  ['geometry.streams', 0, 'geometry.streams-val10'],
])('%s written as version %d is the part of %s', (name, version, older) => {
  const psv = readPsv(partOf(fixture(`dxc/${name}.dxil`), 'PSV0'));
  expect(writePsv({ ...psv, version })).toEqual(partOf(fixture(`dxc/${older}.dxil`), 'PSV0').data);
});

test("elements and lists of dependencies alone give each of DXC's parts", () => {
  for (const path of filesIn(fixturePath('dxc'), /\.psv\.txt$/)) {
    const bytes = readBytes(path.replace('.psv.txt', '.dxil'));
    const part = partOf(bytes, 'PSV0');
    const psv = readPsv(part, { stage: stageOf(readContainer(bytes)) });
    const uncounted = { inputVectors: undefined, outputVectors: undefined, patchOrPrimVectors: undefined };
    expect(writePsv({ ...psv, ...uncounted }), path).toEqual(part.data);
  }
});

test('a dependency on a component that no element has is refused', () => {
  const element = { name: 'A', indices: [0], startRow: 0, cols: 4 };
  const psv = { version: 3, shaderStage: ShaderKind.Vertex, inputElements: [element], outputElements: [element] };
  expect(() => writePsv({ ...psv, outputDependencies: [{ output: 0, inputs: [4] }] })).toThrow('input component 4');
});

test('the tails of longer records survive', () => {
  const resource = {
    type: PsvResourceType.UAVRaw,
    space: 0,
    lowerBound: 0,
    upperBound: unbounded,
    kind: ResourceKind.RawBuffer,
  };
  const written = writePsv({ ...compute, version: 4, tail: words(7), resources: [{ ...resource, tail: words(8, 9) }] });
  expect(written.subarray(0, 4)).toEqual(words(60));
  expect(written.subarray(60, 104)).toEqual(words(7, 1, 32, 7, 0, 0, unbounded, 11, 0, 8, 9));
  expect(writePsv(readPsv(barePart('PSV0', written)))).toEqual(written);
});
