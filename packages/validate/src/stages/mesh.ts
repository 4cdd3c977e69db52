import { PropertyTag } from '@dxcontainer/dxil';
import { ShaderKind } from '@dxcontainer/format';
import { roundUp } from '@dxcontainer/format/bytes';
import type { Context, Shader } from '../context';
import { rowCountOf, signatureRows } from '../signatures/packing';
import { componentsOf, Property } from './property';

/** The most bytes that an amplification shader hands to its mesh shaders. */
export const maxPayloadBytes = 16_384;
const maxOutputBytes = 32_768;
const maxPayloadAndOutputBytes = 47 * 1024;

/** Checks the limits of a mesh or amplification shader. */
export function checkMeshLimits(context: Context, shader: Shader): void {
  const { stage, maxVertexCount = 0, maxPrimitiveCount = 0, payloadSize = 0 } = shader.entry;
  const property = new Property(context, shader, [PropertyTag.Mesh, PropertyTag.Amplification]);
  property.expectWithin('payload-too-large', 'payload size in bytes', payloadSize, 0, maxPayloadBytes);
  if (stage !== ShaderKind.Mesh) return;
  property.expectWithin('vertex-count', 'limit of output vertices', maxVertexCount, 0, 256);
  property.expectWithin('primitive-count', 'limit of output primitives', maxPrimitiveCount, 0, 256);
  const { output, patchOrPrim } = shader.signatures;
  const [vertexRows, primitiveRows] = [rowCountOf(output), rowCountOf(patchOrPrim)];
  if (vertexRows + primitiveRows > signatureRows) {
    property.fail(
      'mesh-output-rows',
      `has ${vertexRows + primitiveRows} rows of outputs: ${vertexRows} for vertices and ${primitiveRows} for primitives. The most is ${signatureRows}.`,
    );
  }
  // Room is set aside for 32 vertices or primitives at a time.
  const bytes =
    4 *
    (componentsOf(output) * roundUp(maxVertexCount, 32) + componentsOf(patchOrPrim) * roundUp(maxPrimitiveCount, 32));
  if (bytes > maxOutputBytes)
    property.fail('output-too-large', `has ${bytes} bytes of outputs. The most is ${maxOutputBytes}.`);
  if (bytes + payloadSize > maxPayloadAndOutputBytes) {
    property.fail(
      'payload-and-output-too-large',
      `has ${bytes} bytes of outputs and ${payloadSize} of payload. The most is ${maxPayloadAndOutputBytes} together.`,
    );
  }
}
