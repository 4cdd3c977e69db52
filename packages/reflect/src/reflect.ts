import { findPart } from '@dxcontainer/reader';
import { describeSubobject } from './dxc/runtime-data';
import { reflectLinkage } from './fxc/linkage';
import { LayoutBuilder } from './layout-builder';
import type { Reflection } from './model/reflection';
import { openShader, requireSource, type Shader, strictly } from './open';
import { describeOutline } from './outline';
import { describeConstantBuffers } from './resources';

/** Describes a shader's whole interface from the best source that it holds. A damaged part is an error. */
export function reflect(shader: Shader): Reflection {
  const container = openShader(shader);
  const source = requireSource(container);
  const { inputs, outputs, patchConstants, primitiveOutputs, functions, ...head } = describeOutline(
    container,
    source,
    strictly,
  );
  const builder = new LayoutBuilder({ part: source.part, offset: findPart(container, source.part)?.offset ?? 0 });
  for (const [index, { element }] of source.bindings.entries()) head.resources[index].element = element?.(builder);
  const ifce = findPart(container, 'IFCE');
  return {
    ...head,
    constantBuffers: describeConstantBuffers(source.bindings, builder),
    inputs,
    outputs,
    patchConstants,
    primitiveOutputs,
    functions,
    subobjects: source.subobjects?.map((subobject) => describeSubobject(subobject)),
    linkage: ifce && reflectLinkage(ifce, findPart(container, 'RDEF')),
    instructionCounts: source.instructionCounts,
  };
}
