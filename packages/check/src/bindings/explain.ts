import { ShaderVisibility } from '@dxcontainer/format';
import type { Stage } from '@dxcontainer/reflect';
import {
  classKeywords,
  isVisibleTo,
  type Neighbours,
  printRegisters,
  printVisibility,
  type Registers,
  type RootBinding,
} from '@dxcontainer/root-signature';
import { type Finding, finding } from '../finding';
import { type Bound, registersOf, visibilityOf } from './needs';

/** A range further off than this is better left alone than stretched. */
const nearRegisters = 16;

/** Names a resource as `albedo (Texture2D, t3, space 0)`. */
export function nameResource(resource: Bound): string {
  const type = resource.type === 'unknown' ? 'typed resource' : resource.type.replace(/<.*/s, '');
  const place = `${printRegisters(registersOf(resource))}, space ${resource.space}`;
  return resource.name === null ? `The ${type} (${place})` : `${resource.name} (${type}, ${place})`;
}

/** Names the slot that holds a binding. */
export function nameSlot({ kind, index }: RootBinding): string {
  return `${kind === 'static-sampler' ? 'static sampler' : 'parameter'} ${index}`;
}

/** The table that would bind a resource. */
export function tableFor(resource: Bound): string {
  const { count, space } = resource;
  const { resourceClass, first } = registersOf(resource);
  const extras =
    (count === 1 ? '' : `, numDescriptors = ${count || 'unbounded'}`) + (space === 0 ? '' : `, space = ${space}`);
  return `DescriptorTable(${classKeywords[resourceClass]}(${printRegisters({ resourceClass, first, last: first })}${extras}))`;
}

/** Whether a binding serves these registers, its space and visibility aside. */
export function spans(binding: Registers, { resourceClass, first, last }: Registers, isUnbounded: boolean): boolean {
  // An unbounded array is as long as its range makes it, so only its first register is needed.
  return (
    binding.resourceClass === resourceClass && binding.first <= first && (isUnbounded ? first : last) <= binding.last
  );
}

const covers = (binding: RootBinding): string => `${nameSlot(binding)} covers ${printRegisters(binding)}`;

function explainPartial(resource: Bound, wanted: Registers, { before, after }: Neighbours): Finding | undefined {
  const touching = [before, after].filter(
    (binding): binding is RootBinding =>
      binding !== undefined && binding.last >= wanted.first && binding.first <= wanted.last,
  );
  if (touching.length === 0) return undefined;
  const [only] = touching;
  let fix = `One range must cover the whole array: use ${tableFor(resource)} for ${touching.length > 1 ? 'them' : 'it'}.`;
  if (touching.length === 1 && only === before && only.kind === 'range') {
    fix = `Raise numDescriptors to ${wanted.last - only.first + 1}.`;
  }
  return finding(
    'resource-partly-bound',
    `${nameResource(resource)} is only partly bound: ${touching.map(covers).join(', and ')}. ${fix}`,
  );
}

/** What the search for a cause needs to know. */
export interface Surroundings {
  stage: Stage;
  bindings: RootBinding[];
  /** Those that serve another resource of this shader, and so were not meant for this one. */
  serving: Set<RootBinding | null>;
}

/** Says why no binding serves a resource, and what would. */
export function explainUnbound(
  resource: Bound,
  neighbours: Neighbours,
  { stage, bindings, serving }: Surroundings,
): Finding {
  const [name, wanted, visibility] = [nameResource(resource), registersOf(resource), visibilityOf(stage)];
  const fitting = bindings.filter((binding) => spans(binding, wanted, resource.count === 0));
  const hidden = fitting.find((binding) => binding.space === wanted.space && !isVisibleTo(binding, visibility));
  if (hidden !== undefined) {
    const own = visibility === ShaderVisibility.All ? '' : ` or SHADER_VISIBILITY_${stage.toUpperCase()}`;
    const cause = `${covers(hidden)}, but only for the ${printVisibility(hidden.visibility)} stage`;
    return finding(
      'resource-not-visible',
      `${name} is not visible to the ${stage} shader: ${cause}. Set its visibility to SHADER_VISIBILITY_ALL${own}.`,
    );
  }
  const partial = explainPartial(resource, wanted, neighbours);
  if (partial !== undefined) return partial;
  const elsewhere = fitting.find((binding) => isVisibleTo(binding, visibility) && !serving.has(binding));
  if (elsewhere !== undefined) {
    return finding(
      'resource-wrong-space',
      `${name} is not bound: ${covers(elsewhere)}, but in space ${elsewhere.space}. Set space = ${wanted.space} there.`,
    );
  }
  const { before, after } = neighbours;
  const [gapBefore, gapAfter] = [wanted.first - (before?.last ?? -Infinity), (after?.first ?? Infinity) - wanted.last];
  const canGrow = before?.kind === 'range' && gapBefore <= nearRegisters;
  const nearest = canGrow || gapBefore <= gapAfter ? before : after;
  const fix = canGrow
    ? `Raise numDescriptors to ${resource.count === 0 ? 'unbounded' : wanted.last - before.first + 1}.`
    : `Add ${tableFor(resource)}.`;
  return finding('resource-unbound', `${name} is not bound${nearest ? `: ${covers(nearest)}` : ''}. ${fix}`);
}
