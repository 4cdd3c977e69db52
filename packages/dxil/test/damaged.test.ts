import { attempt, DxError } from '@dxcontainer/format';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { deriveParts, readCounters, readDxil, readSources, readTypeAnnotations } from '../src';
import { moduleOf } from './support';

test('a wrong operand is named by its path, in its part', () => {
  const module = moduleOf('empty.cs60');
  module.namedMetadata.get('dx.entryPoints')[0].operands[4].operands[1] = 'eight';
  expect(() => readDxil(module)).toThrow(/^part DXIL, byte \d+: !dx.entryPoints\[0\]\[4\]\[1\] should be a tuple$/);
  module.namedMetadata.delete('dx.shaderModel');
  expect(() => readDxil(module)).toThrow('the module is not DXIL');
});

test('shared nodes do not multiply the work', () => {
  const module = moduleOf('linkage.vs');
  const inputs = module.namedMetadata.get('dx.entryPoints')[0].operands[2].operands[0];
  const [element] = inputs.operands;
  element.operands[4].operands = new Array(50_000).fill(element.operands[0]);
  inputs.operands = new Array(50_000).fill(element);
  expect(() => readDxil(module)).toThrow('(expandedItems)');
});

test.each([
  ['tessellation.hs-view', 'DXIL'],
  ['geometry.streams', 'DXIL'],
  ['meshlets.ms-view', 'STAT'],
  ['resource-zoo.ps67', 'STAT'],
  ['work-graph.lib68', 'STAT'],
])('%s with any operand in place of another gives a result or a placed error', (name, part) => {
  const module = moduleOf(name, part);
  const nodes = module.metadata.filter((node) => node?.kind === 'node' && node.operands.length > 0);
  const extremes = [-2, 255, 2 ** 31 - 1].map((value) => ({
    kind: 'integer',
    type: { kind: 'integer', width: 32 },
    value,
  }));
  const replacement = fc.oneof(fc.constantFrom(...module.metadata), fc.constantFrom(null, ...extremes));
  const readAll = () => [
    readTypeAnnotations(module),
    readCounters(module),
    readSources(module),
    deriveParts(readDxil(module)),
  ];
  fc.assert(
    fc.property(fc.constantFrom(...nodes), fc.nat(), replacement, ({ operands }, position, operand) => {
      const index = position % operands.length;
      const [original] = operands.splice(index, 1, operand);
      const result = attempt(readAll);
      operands[index] = original;
      if (result instanceof DxError) expect(result.place.offset, result.message).toBeGreaterThan(0);
    }),
    { seed: 4, numRuns: 600 },
  );
});
