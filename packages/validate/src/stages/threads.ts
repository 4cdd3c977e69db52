import { asTuple, asUnsigned } from '@dxcontainer/bitcode';
import { PropertyTag } from '@dxcontainer/dxil';
import { ShaderKind } from '@dxcontainer/format';
import type { Context, Shader } from '../context';
import { Property } from './property';

const waveSizes = [4, 8, 16, 32, 64, 128];

/** Checks the size of the thread group of a compute, mesh or amplification shader. */
export function checkThreads(context: Context, shader: Shader): void {
  const { stage, threads = [0, 0, 0] } = shader.entry;
  const isMeshStage = stage === ShaderKind.Mesh || stage === ShaderKind.Amplification;
  const [most, deepest] = isMeshStage ? [128, 128] : [1024, 64];
  const property = new Property(context, shader, [PropertyTag.Threads, PropertyTag.Mesh, PropertyTag.Amplification]);
  threads.forEach((count, axis) => {
    property.expectWithin(
      'thread-group-axis',
      `thread group size in ${'XYZ'[axis]}`,
      count,
      1,
      axis === 2 ? deepest : most,
    );
  });
  const total = threads[0] * threads[1] * threads[2];
  if (total > most)
    property.fail(
      'thread-group-size',
      `has ${threads.join(' x ')} = ${total} threads in a group. The most is ${most}.`,
    );
}

function checkLanes(property: Property, [minimum, maximum = 0, preferred = 0]: number[]): void {
  const odd = [minimum, maximum, preferred].find((size) => size !== 0 && !waveSizes.includes(size));
  if (minimum === 0) {
    if (maximum !== 0 || preferred !== 0)
      property.fail('wave-size-range', 'has no minimum wave size, so its maximum and preferred sizes must be 0 too.');
  } else if (odd !== undefined)
    property.fail('wave-size-value', `has the wave size ${odd}, which must be a power of two from 4 to 128.`);
  else if (maximum === minimum || (maximum === 0 && preferred !== 0)) {
    property.fail('wave-size-range', 'has a single wave size, so its maximum and preferred sizes must be 0.');
  } else if (maximum !== 0 && maximum < minimum)
    property.fail('wave-size-range', `has a maximum wave size of ${maximum}, below its minimum of ${minimum}.`);
  else if (preferred !== 0)
    property.expectWithin('wave-size-range', 'preferred wave size', preferred, minimum, maximum);
}

/** Checks `[WaveSize]`, which has one tag up to Shader Model 6.7 and another from 6.8. */
export function checkWaveSize(context: Context, shader: Shader): void {
  const tags: number[] = [PropertyTag.WaveSize, PropertyTag.WaveSizeRange];
  const stated = shader.properties.filter(([tag]) => tags.includes(tag as number));
  if (stated.length === 0) return;
  const property = new Property(context, shader, tags);
  const { stage } = shader.entry;
  const [tag, value] = stated[0];
  const isRange = tag === PropertyTag.WaveSizeRange;
  const sizes = (asTuple(value) ?? []).map((size) => asUnsigned(size) ?? 0);
  if (stated.length > 1) property.fail('wave-size-form', 'states its wave size twice. Keep one.');
  if (sizes.length !== (isRange ? 3 : 1)) {
    property.fail(
      'wave-size-form',
      `has ${sizes.length} numbers for its wave size, but the tag ${tag} takes ${isRange ? 3 : 1}.`,
    );
  }
  if (isRange ? !context.hasModel(8) : !context.hasModel(6) || context.hasModel(8)) {
    property.fail(
      'wave-size-model',
      `states its wave size under the tag ${tag}. Shader Model 6.6 and 6.7 use the tag ${tags[0]}, and later ones ${tags[1]}.`,
    );
  }
  if (stage !== ShaderKind.Compute && stage !== ShaderKind.Node) {
    property.fail('wave-size-stage', 'has a wave size, which only compute and node shaders may have.');
  }
  checkLanes(property, sizes);
}
