import { lastRegister, RootFlag, resourceClasses, ShaderVisibility, unbounded } from '@dxcontainer/format';
import type { Outline, Resource, Stage, WithRegister } from '@dxcontainer/reflect';
import type { Registers } from '@dxcontainer/root-signature';

/** What of a shader bears on its root signature. An `Outline` or a `Reflection` has it. */
export type ShaderNeeds = Pick<Outline, 'stage' | 'resources' | 'features' | 'inputs'>;

/** A resource that has a register. No root signature can bind another. */
export type Bound = WithRegister<Resource>;

const graphicsStages: Partial<Record<Stage, keyof typeof ShaderVisibility & string>> = {
  vertex: 'Vertex',
  hull: 'Hull',
  domain: 'Domain',
  geometry: 'Geometry',
  pixel: 'Pixel',
  amplification: 'Amplification',
  mesh: 'Mesh',
};

/** The `ShaderVisibility` of a stage: `All` for those that have none of their own. */
export function visibilityOf(stage: Stage): number {
  return ShaderVisibility[graphicsStages[stage] ?? 'All'];
}

/** The `RootFlag` that shuts a stage out, or 0. */
export function denyFlagOf(stage: Stage): number {
  return RootFlag[`Deny${graphicsStages[stage]}ShaderRootAccess` as keyof typeof RootFlag] ?? 0;
}

/** The registers of a resource. */
export function registersOf({ class: name, space, register, count }: Bound): Registers {
  return {
    resourceClass: resourceClasses[name],
    space,
    first: register,
    last: lastRegister(register, count || unbounded),
  };
}

/** Whether a resource has to be bound. FXC can list one that the code never touches. */
export function isUsed({ flags }: Resource): boolean {
  return !flags.includes('unused');
}

/** The `RootFlag` bits that a shader needs: for each heap that it indexes, and for vertex buffers. */
export function requiredRootFlags({ stage, features, inputs }: ShaderNeeds): number {
  const readsVertexBuffers = stage === 'vertex' && inputs.some(({ systemValue }) => systemValue === undefined);
  return (
    (readsVertexBuffers ? RootFlag.AllowInputAssemblerInputLayout : 0) |
    (features.includes('ResourceDescriptorHeapIndexing') ? RootFlag.CBVSRVUAVHeapDirectlyIndexed : 0) |
    (features.includes('SamplerDescriptorHeapIndexing') ? RootFlag.SamplerHeapDirectlyIndexed : 0)
  );
}
