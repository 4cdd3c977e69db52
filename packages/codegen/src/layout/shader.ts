import { registerLetterOf } from '@dxcontainer/format';
import type { ConstantBuffer, Layout, Resource } from '@dxcontainer/reflect';
import type { HostBinding, HostShader, HostStruct } from './model';
import type { StructTable } from './structs';

/** The name of a resource, or where the shader keeps none, its register. */
export function nameOfBinding({ name, class: kind, register, space }: ConstantBuffer | Resource): string {
  return name || (register === null ? kind : `${registerLetterOf(kind)}${register}_space${space}`);
}

/** The struct that fills a constant buffer, or one element of a structured buffer, if the shader says. */
export function layoutOfBuffer(buffer: ConstantBuffer | Resource): Layout | undefined {
  const name = nameOfBinding(buffer);
  if ('members' in buffer) {
    const { size, members } = buffer;
    return members.length === 0 || size === 0 ? undefined : { type: name, size, members };
  }
  const { element, stride = element?.size } = buffer;
  if (element === undefined || !stride) return undefined;
  const isStruct = element.members !== undefined && element.elements === undefined;
  const type = isStruct && element.type !== 'struct' ? element.type : `${name}Element`;
  return { type, size: stride, members: isStruct ? element.members : [{ ...element, name: 'value', offset: 0 }] };
}

/** The structs of some buffers, and the bindings of some resources. */
export function describeShader(
  buffers: readonly (ConstantBuffer | Resource)[],
  resources: readonly Resource[],
  table: StructTable,
): HostShader {
  const structs = new Set<HostStruct>();
  for (const buffer of buffers) {
    const layout = layoutOfBuffer(buffer);
    if (layout !== undefined) table.describe(layout, layout.size, 'members' in buffer, structs);
  }
  const bindings = resources.map((resource): HostBinding => {
    const { register, space, count, stride } = resource;
    return { name: nameOfBinding(resource), class: resource.class, register, space, count, stride };
  });
  return { structs: [...structs], bindings };
}
