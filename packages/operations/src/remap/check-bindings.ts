import { DxError, firstReservedSpace, lastRegister, noRegister, unbounded } from '@dxcontainer/format';
import type { Outline, Resource } from '@dxcontainer/reflect';
import type { ClassName } from '../edit/requests';
import { type BindingPlan, nameOf, printStart, type Start, startOf } from './plan-bindings';

function refuse(resource: Resource, start: Start, reason: string): never {
  throw new DxError('cannot-bind', `${nameOf(resource)} cannot move to ${printStart(resource, start)}: ${reason}`);
}

/** How many registers each class has before Shader Model 5.1. UAVs past the eighth need Direct3D 11.1. */
function slotCountsOf({ format, shaderModel }: Outline): Record<ClassName, number> | undefined {
  if (format === 'dxil' || shaderModel === '5.1') return undefined;
  return { cbv: 14, sampler: 16, srv: 128, uav: shaderModel === '5.0' ? 64 : 1 };
}

function checkLimits(outline: Outline, resource: Resource, start: Start): void {
  const slots = slotCountsOf(outline)?.[resource.class];
  const model = `Shader Model ${outline.shaderModel}`;
  if (slots !== undefined && start.space !== 0) refuse(resource, start, `${model} has no spaces`);
  if (start.space >= firstReservedSpace) refuse(resource, start, `spaces from ${firstReservedSpace} up are reserved`);
  if (resource.register === null && start.register === noRegister) return;
  const last = (slots ?? noRegister) - 1;
  if (start.register + Math.max(resource.count, 1) - 1 > last)
    refuse(resource, start, `the last register of ${model} is ${printStart(resource, { space: 0, register: last })}`);
  const sharesWithTargets = slots !== undefined && resource.class === 'uav' && outline.stage === 'pixel';
  const target = outline.outputs.find(
    ({ systemValue, register }) => systemValue === 'Target' && register >= start.register,
  );
  if (sharesWithTargets && target !== undefined)
    refuse(
      resource,
      start,
      `in ${model} a pixel shader's UAVs come after its render targets, and it writes SV_Target${target.index}`,
    );
}

interface Range extends Start {
  resource: Resource;
  last: number;
}

function rangeOf(resource: Resource, start: Start): Range {
  return { resource, ...start, last: lastRegister(start.register, resource.count || unbounded) };
}

const overlap = (left: Range, right: Range): boolean =>
  left.register !== noRegister &&
  left.space === right.space &&
  left.register <= right.last &&
  right.register <= left.last;

/** The functions of a library may each use one register for another resource, so only a new overlap is refused. */
function checkOverlaps(resources: Resource[], plan: BindingPlan): void {
  const ranges = resources
    .map((resource) => rangeOf(resource, plan.get(resource) ?? startOf(resource)))
    .filter(({ register }) => register !== noRegister)
    .sort((left, right) => left.space - right.space || left.register - right.register);
  const before = ({ resource }: Range): Range => rangeOf(resource, startOf(resource));
  for (const [position, range] of ranges.entries()) {
    for (let next = position + 1; next < ranges.length && overlap(range, ranges[next]); next++) {
      const [moved, other] = plan.has(ranges[next].resource) ? [ranges[next], range] : [range, ranges[next]];
      if (overlap(before(moved), before(other))) continue;
      refuse(
        moved.resource,
        moved,
        `it would overlap ${nameOf(other.resource)} at ${printStart(other.resource, other)}`,
      );
    }
  }
}

/** Throws where a plan would put a resource on another, or past the registers of the shader's model. */
export function checkBindingPlan(outline: Outline, plan: BindingPlan): void {
  for (const [resource, start] of plan) checkLimits(outline, resource, start);
  for (const className of new Set(Array.from(plan.keys(), (resource) => resource.class)))
    checkOverlaps(
      outline.resources.filter((resource) => resource.class === className),
      plan,
    );
}
