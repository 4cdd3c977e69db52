import { type PointerType, type Type, typeOf } from '@dxcontainer/bitcode';
import { PropertyTag } from '@dxcontainer/dxil';
import type { Context, Shader } from '../context';
import { maxPayloadBytes } from '../stages/mesh';
import { Property } from '../stages/property';
import type { Call } from './call';

function checkPayload(call: Call, { entry }: Shader, pointer: Type): void {
  const bytes = call.context.sizeOf((pointer as PointerType).element);
  const { payloadSize = 0 } = entry;
  if (bytes > maxPayloadBytes)
    call.fail('payload-too-large', `has a payload of ${bytes} bytes. The most is ${maxPayloadBytes}.`);
  // For DispatchMesh, DXC's validator compares with the size of the pointer.
  if (bytes > payloadSize)
    call
      .tolerating(call.name === 'DispatchMesh' && payloadSize >= 4)
      .fail('payload-size', `has a payload of ${bytes} bytes, but the shader states only ${payloadSize}.`);
}

/** The first call of an operation that a shader may call once. Any further call is reported. */
function onlyCall(calls: Call[], name: Call['name']): Call | undefined {
  const [first, ...others] = calls.filter((call) => call.name === name);
  for (const call of others)
    call.fail('called-twice', 'is called a second time, but a shader may hold one call of it.');
  return first;
}

/** Checks the order of a mesh shader's calls. */
export function checkMeshCalls(shader: Shader, calls: Call[]): void {
  const payload = onlyCall(calls, 'GetMeshPayload');
  if (payload !== undefined) checkPayload(payload, shader, typeOf(payload.scope.routine.body, payload.call.result));
  const counts = onlyCall(calls, 'SetMeshOutputCounts');
  const outputs = calls.filter(({ name }) =>
    ['StoreVertexOutput', 'StorePrimitiveOutput', 'EmitIndices'].includes(name),
  );
  if (counts === undefined) {
    outputs[0]?.fail('mesh-counts-missing', 'writes an output, but the shader never calls SetMeshOutputCounts.');
    return;
  }
  const { routine } = counts.scope;
  const blockOf = ({ call }: Call): number => routine.graph.blockOf[call.instruction];
  const early = outputs.filter(({ call }) => !routine.precedes(counts.call.instruction, call.instruction));
  const worst = early.find((output) => blockOf(output) !== blockOf(counts)) ?? early[0];
  worst
    ?.tolerating(blockOf(worst) === blockOf(counts))
    .fail('mesh-counts-order', 'may run before SetMeshOutputCounts, which must come first on every path.');
}

/** Checks that an amplification shader dispatches once. */
export function checkDispatch(context: Context, shader: Shader, calls: Call[]): void {
  const dispatch = onlyCall(calls, 'DispatchMesh');
  if (dispatch === undefined) {
    new Property(context, shader, [PropertyTag.Amplification]).fail(
      'dispatch-missing',
      'never calls DispatchMesh, which it must call once.',
    );
    return;
  }
  checkPayload(dispatch, shader, dispatch.typeOf(3));
  if (!dispatch.scope.routine.alwaysRuns(dispatch.call.instruction))
    dispatch.fail('dispatch-conditional', 'must run on every path through the shader. Move it out of the branch.');
}
