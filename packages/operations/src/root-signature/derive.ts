import { isUsed, registersOf, requiredRootFlags, type ShaderNeeds, visibilityOf } from '@dxcontainer/check';
import {
  type DescriptorRange,
  DescriptorRangeFlag,
  type DescriptorTable,
  DxError,
  expectArray,
  offsetAppend,
  ResourceClass,
  RootParameterType,
  type RootSignature,
  RootSignatureVersion,
  ShaderVisibility,
  unbounded,
} from '@dxcontainer/format';
import { hasRegister, type Resource, type WithRegister } from '@dxcontainer/reflect';
import { maxRootCost, type Registers, validateRootSignature } from '@dxcontainer/root-signature';

/** Registers that a stage uses. `identity` tells whether two stages mean the same resource by them. */
interface Use extends Registers {
  visibility: number;
  identity: string;
}

const byRegister = (left: Registers, right: Registers): number =>
  left.resourceClass - right.resourceClass || left.space - right.space || left.first - right.first;

/** Groups uses that overlap, or with a `reach` of 1 also those that touch. */
function gatherRuns(uses: Use[], reach: 0 | 1): { whole: Use; uses: Use[] }[] {
  const runs: { whole: Use; uses: Use[] }[] = [];
  for (const use of uses.toSorted(byRegister)) {
    const run = runs.at(-1);
    const isAlike = run?.whole.resourceClass === use.resourceClass && run.whole.space === use.space;
    if (isAlike && use.first <= run.whole.last + (use.last === unbounded ? 0 : reach)) {
      run.whole.last = Math.max(run.whole.last, use.last);
      run.uses.push(use);
    } else runs.push({ whole: { ...use }, uses: [use] });
  }
  return runs;
}

/** A resource that stages share is bound once, for all. Different ones at the same register stay with their stages. */
function shareAcrossStages(uses: Use[]): Use[] {
  return gatherRuns(uses, 0).flatMap(({ whole, uses: members }) => {
    const isShared =
      members.some(({ visibility }) => visibility !== whole.visibility) &&
      members.every(({ identity }) => identity === whole.identity);
    const mustBeAll = members.some(({ visibility }) => visibility === ShaderVisibility.All);
    return isShared || mustBeAll ? [{ ...whole, visibility: ShaderVisibility.All }] : members;
  });
}

function rangeOf({ resourceClass, space, first, last }: Registers, offset = offsetAppend): DescriptorRange {
  const isEndless = last === unbounded;
  return {
    rangeType: resourceClass,
    numDescriptors: isEndless ? unbounded : last - first + 1,
    baseShaderRegister: first,
    registerSpace: space,
    // Without this flag every descriptor of the range would have to be set before the table is.
    flags: isEndless ? DescriptorRangeFlag.DescriptorsVolatile : 0,
    offsetInDescriptorsFromTableStart: offset,
  };
}

/** The tables of one stage and heap. An unbounded range gets its own, unless `isTight`: then they all start alike. */
function tablesOf(uses: Use[], isTight: boolean): DescriptorTable[] {
  const runs = gatherRuns(uses, 1).map(({ whole }) => whole);
  const bounded = runs.filter(({ last }) => last !== unbounded).map((run) => rangeOf(run));
  const endless = runs.filter(({ last }) => last === unbounded);
  const lists = isTight
    ? [bounded, endless.map((run) => rangeOf(run, 0))]
    : [bounded, ...endless.map((run) => [rangeOf(run)])];
  return lists
    .filter((ranges) => ranges.length > 0)
    .map((ranges) => ({ type: RootParameterType.DescriptorTable, visibility: uses[0].visibility, ranges }));
}

/** The resources that a shader needs bound. One that has no register cannot be. */
function resourcesToBind({ resources }: ShaderNeeds): WithRegister<Resource>[] {
  const used = resources.filter(isUsed);
  const names = used.filter((resource) => !hasRegister(resource)).map(({ name, type }) => name ?? type);
  if (names.length === 0) return used.filter(hasRegister);
  const reason =
    `no root signature can bind ${names.slice(0, 20).join(', ')}${names.length > 20 ? ' and others' : ''}, which ` +
    `${names.length === 1 ? 'has' : 'have'} no register: link the library, or compile it with DXC's -auto-binding-space`;
  throw new DxError('rootsig-no-register', reason);
}

/**
 * A small root signature of version 1.1 that covers some shaders, with a table for each stage and heap. Throws a
 * `DxError` if a resource has no register, or if no valid root signature covers them all.
 *
 * @example
 * printRootSignature(deriveRootSignature([reflect(vertexShader), reflect(pixelShader)]));
 */
export function deriveRootSignature(shaders: readonly ShaderNeeds[]): RootSignature {
  expectArray(shaders, 'shaders');
  const uses = shaders.flatMap((shader) =>
    resourcesToBind(shader).map((resource): Use => {
      const { name, kind, register, count } = resource;
      return {
        ...registersOf(resource),
        visibility: visibilityOf(shader.stage),
        identity: `${name} ${kind} ${register} ${count}`,
      };
    }),
  );
  const groups: Use[][] = [];
  for (const use of shareAcrossStages(uses)) {
    const key = 2 * use.visibility + Number(use.resourceClass === ResourceClass.Sampler);
    groups[key] ??= [];
    groups[key].push(use);
  }
  const roomy = groups.flatMap((group) => tablesOf(group, false));
  const signature: RootSignature = {
    version: RootSignatureVersion['1.1'],
    flags: shaders.reduce((flags, shader) => flags | requiredRootFlags(shader), 0),
    parameters: roomy.length <= maxRootCost ? roomy : groups.flatMap((group) => tablesOf(group, true)),
    staticSamplers: [],
  };
  const [fault] = validateRootSignature(signature);
  if (fault !== undefined)
    throw new DxError(fault.code, `no valid root signature covers these shaders: ${fault.reason}`);
  return signature;
}
