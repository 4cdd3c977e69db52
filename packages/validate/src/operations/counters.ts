import type { DxilResource } from '@dxcontainer/dxil';
import type { Call } from './call';

/** Checks that no buffer's counter goes both up and down. */
export function checkCounterDirections(calls: Call[]): void {
  const directions = new Map<DxilResource, boolean>();
  for (const call of calls) {
    if (call.name !== 'BufferUpdateCounter') continue;
    const { resource } = call.scope.handleOf(call.call.operands[0]);
    if (resource === undefined) continue;
    const goesUp = call.signed(1) === 1;
    if (!directions.has(resource)) directions.set(resource, goesUp);
    if (directions.get(resource) === goesUp) continue;
    call.fail(
      'counter-direction',
      `both increments and decrements the counter of ${call.context.nameOf(resource)}. A shader may do only one.`,
    );
  }
}
