import { checkBindings } from '@dxcontainer/check';
import { reflect } from '@dxcontainer/reflect';
import { printRootSignature, rootSignatureCost } from '@dxcontainer/root-signature';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fixture } from '../../../tests/support/fixtures';
import { deriveRootSignature } from '../src';

const resource = (name, register, changes = {}) => ({
  name,
  class: 'srv',
  type: 'Texture2D',
  kind: 'Texture2D',
  space: 0,
  register,
  count: 1,
  flags: [],
  ...changes,
});
const stage = (name, resources) => ({ stage: name, resources, features: [], inputs: [] });

test('shared resources are bound once, and the rest for their own stage', () => {
  const frame = resource('frame', 0, { class: 'cbv' });
  const signature = deriveRootSignature([
    stage('vertex', [frame, resource('heights', 0)]),
    stage('pixel', [
      frame,
      resource('albedo', 0),
      resource('normals', 1),
      resource('all', 2, { count: 0 }),
      resource('point', 0, { class: 'sampler' }),
    ]),
  ]);
  expect(printRootSignature(signature)).toBe(`DescriptorTable(CBV(b0)),
DescriptorTable(SRV(t0), visibility = SHADER_VISIBILITY_VERTEX),
DescriptorTable(SRV(t0, numDescriptors = 2), visibility = SHADER_VISIBILITY_PIXEL),
DescriptorTable(
    SRV(t2, numDescriptors = unbounded, flags = DESCRIPTORS_VOLATILE),
    visibility = SHADER_VISIBILITY_PIXEL),
DescriptorTable(Sampler(s0), visibility = SHADER_VISIBILITY_PIXEL)
`);
});

test('a hundred unbounded arrays still fit', () => {
  const arrays = Array.from({ length: 100 }, (_, space) => resource(`array${space}`, 0, { space, count: 0 }));
  expect(rootSignatureCost(deriveRootSignature([stage('compute', arrays)]))).toBe(1);
});

test('any shaders are covered', () => {
  const resources = fc.array(
    fc.record({
      name: fc.constantFrom('a', 'b'),
      class: fc.constantFrom('srv', 'sampler'),
      space: fc.nat(1),
      register: fc.nat(8),
      count: fc.nat(3),
    }),
  );
  const shaders = fc.array(fc.tuple(fc.constantFrom('vertex', 'pixel', 'mesh', 'compute'), resources), {
    maxLength: 4,
  });
  fc.assert(
    fc.property(shaders, (drawn) => {
      const stages = drawn.map(([name, list]) =>
        stage(
          name,
          list.map((changes) => resource('', 0, changes)),
        ),
      );
      const signature = deriveRootSignature(stages);
      for (const each of stages) expect(checkBindings(each, signature).findings).toEqual([]);
    }),
    { seed: 5, numRuns: 300 },
  );
});

test('resources that have no register are refused by name', () => {
  const library = reflect(fixture('faults/library-no-registers.dxil'));
  expect(() => deriveRootSignature([library])).toThrow(/View, picture, which have no register.*-auto-binding-space/);
});
