import { PropertyTag } from '@dxcontainer/dxil';
import { ShaderKind } from '@dxcontainer/format';
import { printCount } from '@dxcontainer/format/text';
import type { Context, Shader } from '../context';
import { listOf, spell } from '../words';
import { Property } from './property';

const parametersByStage: Partial<Record<number, ('payload' | 'attributes' | 'parameter')[]>> = {
  [ShaderKind.AnyHit]: ['payload', 'attributes'],
  [ShaderKind.ClosestHit]: ['payload', 'attributes'],
  [ShaderKind.Miss]: ['payload'],
  [ShaderKind.Callable]: ['parameter'],
};

/** Checks the parameters of a library's shader. Only some ray tracing stages have any. */
export function checkShaderParameters(context: Context, shader: Shader): void {
  const { main, entry } = shader;
  if (main === undefined) return;
  const { parameters, result } = main.signature;
  const property = new Property(context, shader, [PropertyTag.RayPayloadSize]);
  const expected = parametersByStage[entry.stage] ?? [];
  if (result.kind !== 'void')
    property.fail('shader-result', `returns ${spell(result)}, but a shader must return void.`);
  if (parameters.length !== expected.length) {
    const needs = expected.length === 0 ? 'none' : `only its ${listOf(expected, 'and')}`;
    property.fail(
      'shader-parameter-count',
      `has ${printCount(parameters.length, 'parameter')}, but must have ${needs}.`,
    );
  }
  parameters.slice(0, expected.length).forEach((type, index) => {
    const role = expected[index];
    if (type.kind !== 'pointer' || type.element.kind !== 'struct') {
      property.fail(
        'shader-parameter-type',
        `takes its ${role} as ${spell(type)}, but must take a pointer to a struct.`,
      );
      return;
    }
    const [stated = 0, needed] = [
      role === 'attributes' ? entry.attributeSize : entry.payloadSize,
      context.sizeOf(type.element),
    ];
    if (stated < needed)
      property.fail(
        'payload-size',
        `states ${stated} bytes for its ${role}, but ${spell(type.element)} needs ${needed}.`,
      );
  });
}
