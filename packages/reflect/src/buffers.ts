import { ResourceKind } from '@dxcontainer/format';
import { roundUp } from '@dxcontainer/format/bytes';
import { endOf, type LayoutBuilder } from './layout-builder';
import type { ConstantBuffer } from './model/layout';
import type { Resource } from './model/reflection';
import type { Binding } from './source';

/**
 * Lays out a shader's buffers. A structured buffer's element goes to its entry in `resources`. A constant or texture
 * buffer is listed when at least its size is known.
 */
export function layOutBuffers(
  builder: LayoutBuilder,
  bindings: Binding[],
  resources: Resource[],
): { constantBuffers: ConstantBuffer[]; isComplete: boolean } {
  const constantBuffers: ConstantBuffer[] = [];
  let isComplete = true;
  for (const [index, binding] of bindings.entries()) {
    const { kind, size } = binding.type;
    const resource = resources[index];
    if (kind === ResourceKind.StructuredBuffer) {
      resource.element = binding.element?.(builder);
      isComplete &&= resource.element !== undefined;
    } else if (kind === ResourceKind.CBuffer || kind === ResourceKind.TBuffer) {
      const members = binding.members?.(builder);
      isComplete &&= members !== undefined;
      if (members === undefined && !size) continue;
      constantBuffers.push({
        name: resource.name,
        size: roundUp(size || endOf(members ?? []), 16),
        class: resource.class === 'cbv' ? 'cbv' : 'srv',
        space: resource.space,
        register: resource.register,
        members: members ?? [],
      });
    }
  }
  return { constantBuffers, isComplete };
}
