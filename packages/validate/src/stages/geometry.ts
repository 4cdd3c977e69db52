import { PropertyTag } from '@dxcontainer/dxil';
import { InputPrimitive, PrimitiveTopology, printEnum } from '@dxcontainer/format';
import type { Context, Shader } from '../context';
import { componentsOf, Property } from './property';

const maxComponents = 1024;

const vertexCounts: Partial<Record<number, number>> = {
  [InputPrimitive.Point]: 1,
  [InputPrimitive.Line]: 2,
  [InputPrimitive.Triangle]: 3,
  [InputPrimitive.LineAdj]: 4,
  [InputPrimitive.TriangleAdj]: 6,
};

/** The vertices of a geometry shader's input, or 0 for an unknown primitive. */
export function vertexCountOf(primitive = 0): number {
  const controlPoints = primitive - InputPrimitive.TriangleAdj;
  return vertexCounts[primitive] ?? (controlPoints >= 1 && controlPoints <= 32 ? controlPoints : 0);
}

/** Checks the properties of a geometry shader. */
export function checkGeometry(context: Context, shader: Shader): void {
  const { inputPrimitive = 0, maxVertexCount = 0, instanceCount, outputTopology = 0 } = shader.entry;
  const { output } = shader.signatures;
  const property = new Property(context, shader, [PropertyTag.Geometry]);
  property.expectWithin('vertex-count', 'limit of output vertices', maxVertexCount, 0, 1024);
  property.expectWithin('instance-count', 'instance count', instanceCount, 1, 32);
  if (inputPrimitive !== InputPrimitive.Undefined && vertexCountOf(inputPrimitive) === 0) {
    property.fail(
      'input-primitive',
      `has the input primitive ${inputPrimitive}. Use 1 to 3, 6 or 7, or 8 to 39 for a patch.`,
    );
  }
  const { PointList, LineStrip, TriangleStrip } = PrimitiveTopology;
  const emits = `emits the topology ${printEnum(PrimitiveTopology, outputTopology)}`;
  if (outputTopology !== PointList && outputTopology !== LineStrip && outputTopology !== TriangleStrip) {
    property.fail('output-topology', `${emits}. Use 1 for points, 3 for a line strip or 5 for a triangle strip.`);
  } else if (outputTopology !== PointList && output.some(({ stream }) => stream > 0)) {
    property.fail('streams-need-points', `${emits}, but with streams past the first it must emit points.`);
  }
  const components = componentsOf(output);
  if (components * maxVertexCount > maxComponents) {
    const total = `${maxVertexCount} vertices of ${components} components, ${components * maxVertexCount} in all`;
    property.fail('output-too-large', `may emit ${total}. The most is ${maxComponents}.`);
  }
}
