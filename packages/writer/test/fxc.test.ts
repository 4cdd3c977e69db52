import { attempt } from '@dxcontainer/format';
import { readResourceDefinitions, readStatistics } from '@dxcontainer/reader';
import { writeResourceDefinitions, writeStatistics } from '@dxcontainer/writer';
import { expect, test } from 'vitest';
import { words } from '../../../tests/support/parts';
import { sampleRdef } from '../../../tests/support/rdef';

const definitionsOf = (data: Uint8Array) => {
  const { unreferenced, ...definitions } = readResourceDefinitions({ name: 'RDEF', offset: 0, data });
  return definitions;
};

test.each([0x400, 0x500, 0x501] as const)('RDEF of model %i says the same when it is written again', (model) => {
  const definitions = definitionsOf(sampleRdef(model));
  definitions.bindings[0].bindPoint = 9;
  expect(definitionsOf(writeResourceDefinitions(definitions))).toEqual(definitions);
});

test('RDEF has its bindings first, then their names, and is padded as FXC pads it', () => {
  const sampler = {
    name: 's',
    type: 3,
    returnType: 0,
    dimension: 0,
    sampleCount: 0,
    bindPoint: 2,
    bindCount: 1,
    flags: 0,
  };
  const definitions = {
    majorVersion: 4,
    minorVersion: 0,
    programType: 0xffff,
    flags: 0x100,
    creator: 'abc',
    bindings: [sampler],
    buffers: [],
  };
  expect(writeResourceDefinitions(definitions)).toEqual(
    words(0, 0, 1, 28, 0xffff0400, 0x100, 62, 60, 3, 0, 0, 0, 2, 1, 0, 0x62610073, 0xabab0063),
  );
});

test('a type that holds itself, and a default value of the wrong size, are refused', () => {
  const [looped, resized] = [definitionsOf(sampleRdef(0x500)), definitionsOf(sampleRdef(0x500))];
  const { type } = looped.buffers[0].variables[0];
  type.members[0].type = type;
  resized.buffers[0].variables[1].size = 8;
  expect([looped, resized].map((each) => attempt(() => writeResourceDefinitions(each)).code)).toEqual([
    'limit',
    'value-range',
  ]);
});

test.each([29, 37])('STAT of %i counters comes back', (count) => {
  const data = words(...Array.from({ length: count }, (_, index) => index + 1));
  expect(writeStatistics(readStatistics({ name: 'STAT', offset: 0, data }))).toEqual(data);
});
