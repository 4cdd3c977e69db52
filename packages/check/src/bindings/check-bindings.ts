import { RootFlag, type RootSignature } from '@dxcontainer/format';
import { type ConstantBuffer, hasRegister, type Resource } from '@dxcontainer/reflect';
import { indexRootBindings, listRootBindings, type RootBinding } from '@dxcontainer/root-signature';
import { type Finding, finding } from '../finding';
import { explainUnbound, nameResource, nameSlot, spans, tableFor } from './explain';
import { denyFlagOf, isUsed, registersOf, requiredRootFlags, type ShaderNeeds, visibilityOf } from './needs';
import { checkRootConstants } from './root-constants';

/** How a root signature serves a shader. */
export interface BindingReport {
  findings: Finding[];
  /** For each of the shader's `resources`, what serves it, or null. */
  servedBy: (RootBinding | null)[];
}

/** Looking for a cause means a pass over all bindings, so it is done for only so many resources. */
const maxExplained = 200;

/** A root descriptor is a bare address, with no room for a format, a size or a counter. */
function whyNotOnRootDescriptor({ class: name, kind, flags }: Resource): string | undefined {
  if (flags.includes('counter')) return 'a buffer with a counter';
  const isAddressOnly = name === 'cbv' || ['RawBuffer', 'StructuredBuffer', 'RTAccelerationStructure'].includes(kind);
  return isAddressOnly ? undefined : 'a texture or a typed buffer';
}

function checkFlags(shader: ShaderNeeds, flags: number): Finding[] {
  const { stage } = shader;
  const findings: Finding[] = [];
  const lacking = requiredRootFlags(shader) & ~flags;
  const heaps = [
    [RootFlag.CBVSRVUAVHeapDirectlyIndexed, 'ResourceDescriptorHeap', 'CBV_SRV_UAV'],
    [RootFlag.SamplerHeapDirectlyIndexed, 'SamplerDescriptorHeap', 'SAMPLER'],
  ] as const;
  for (const [flag, heap, prefix] of heaps) {
    const message = `The shader indexes ${heap}, which the root signature does not allow. Add ${prefix}_HEAP_DIRECTLY_INDEXED to RootFlags.`;
    if (lacking & flag) findings.push(finding('heap-flag-missing', message));
  }
  if (lacking & RootFlag.AllowInputAssemblerInputLayout) {
    const message =
      'The shader reads vertex buffers, so its pipeline needs an input layout. Add ALLOW_INPUT_ASSEMBLER_INPUT_LAYOUT to RootFlags.';
    findings.push(finding('input-layout-flag-missing', message));
  }
  const resource = shader.resources.filter(hasRegister).find(isUsed);
  if (resource !== undefined && flags & denyFlagOf(stage)) {
    const flag = `DENY_${stage.toUpperCase()}_SHADER_ROOT_ACCESS`;
    findings.push(
      finding(
        'stage-denied',
        `${nameResource(resource)} is out of reach: the root signature denies the ${stage} stage all access. Remove ${flag}.`,
      ),
    );
  }
  if (flags & RootFlag.LocalRootSignature && stage !== 'library') {
    findings.push(
      finding(
        'root-signature-local',
        `The root signature is local, which a ${stage} shader cannot use. Remove LOCAL_ROOT_SIGNATURE.`,
      ),
    );
  }
  return findings;
}

/** Finds what serves each resource. Where several root signatures do, one that can hold it comes first. */
function matchResources(
  { resources }: ShaderNeeds,
  lookUps: ReturnType<typeof indexRootBindings>[],
): (RootBinding | null)[] {
  return resources.map((resource) => {
    if (!hasRegister(resource)) return null;
    const wanted = registersOf(resource);
    const serving = lookUps
      .flatMap((lookUp) => lookUp(wanted).before ?? [])
      .filter((binding) => spans(binding, wanted, resource.count === 0));
    return serving.find(({ kind }) => kind !== 'descriptor') ?? serving[0] ?? null;
  });
}

/**
 * Checks a shader's reflection against a root signature, which is taken to be valid. `others` are further ones that may
 * serve a library's functions. Root constants are checked when `constantBuffers` gives their layouts.
 */
export function checkBindings(
  shader: ShaderNeeds & { constantBuffers?: ConstantBuffer[] },
  signature: RootSignature,
  others: RootSignature[] = [],
): BindingReport {
  const { stage, resources } = shader;
  const lists = [signature, ...others].map(listRootBindings);
  const lookUps = lists.map((bindings) => indexRootBindings(bindings, visibilityOf(stage)));
  const servedBy = matchResources(shader, lookUps);
  const surroundings = { stage, bindings: lists[0], serving: new Set(servedBy) };
  const buffers = new Map(
    shader.constantBuffers?.map((buffer) => [`${buffer.class} ${buffer.space} ${buffer.register}`, buffer]),
  );
  const findings = checkFlags(
    shader,
    others.reduce((flags, other) => flags | other.flags, signature.flags),
  );
  resources.forEach((resource, index) => {
    const binding = servedBy[index];
    if (!isUsed(resource) || !hasRegister(resource)) return;
    if (binding === null && stage === 'library') {
      const message = `${nameResource(resource)} is bound by no root signature here, so the state object must add a local one that binds it.`;
      findings.push(finding('library-resource-unbound', message));
    } else if (binding === null) {
      const known = findings.length < maxExplained ? surroundings : { ...surroundings, bindings: [] };
      findings.push(explainUnbound(resource, lookUps[0](registersOf(resource)), known));
    } else if (binding.kind === 'constants') {
      findings.push(
        ...checkRootConstants(resource, binding, buffers.get(`cbv ${resource.space} ${resource.register}`)),
      );
    } else if (binding.kind === 'descriptor' && whyNotOnRootDescriptor(resource)) {
      const cause = `${nameSlot(binding)} is a root descriptor, which cannot hold ${whyNotOnRootDescriptor(resource)}`;
      findings.push(
        finding(
          'resource-on-root-descriptor',
          `${nameResource(resource)} needs a table: ${cause}. Use ${tableFor(resource)}.`,
        ),
      );
    }
  });
  return { findings, servedBy };
}
