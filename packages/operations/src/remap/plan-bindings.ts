import { DxError, noRegister, registerLetterOf } from '@dxcontainer/format';
import type { Resource } from '@dxcontainer/reflect';
import { type Location, parseLocation, type Request, refuseRequest } from '../edit/requests';

/** A request to move resources. Its source is a location, or else a name. */
export interface BindRequest extends Request {
  source: Location | undefined;
  target: Location;
}

/** Where a resource starts, or is to. A library's resource that has no register yet has `noRegister` in both. */
export interface Start {
  space: number;
  register: number;
}

/** The new start of each resource that moves. */
export type BindingPlan = Map<Resource, Start>;

export const startOf = ({ space, register }: Resource): Start => ({
  space: space ?? noRegister,
  register: register ?? noRegister,
});

/** `t3`, or `t3,space1`. */
export function printStart({ class: className }: Pick<Resource, 'class'>, { space, register }: Start): string {
  if (register === noRegister) return space === noRegister ? 'no register' : `no register of space${space}`;
  return registerLetterOf(className) + register + (space === 0 || space === noRegister ? '' : `,space${space}`);
}

/** A resource's name, or its register where it has none. */
export const nameOf = (resource: Resource): string => resource.name ?? printStart(resource, startOf(resource));

/** Checks the spelling of a request. */
export function parseBindRequest(request: Request): BindRequest {
  const source = parseLocation(request.from);
  const target = parseLocation(request.to) ?? refuseRequest(request, 'the target must be like t3, t3,space1 or space1');
  if (source !== undefined && source.class === undefined && target.class !== undefined)
    refuseRequest(request, 'a whole space can move only to another space');
  return { ...request, source, target };
}

/** FXC may list each element of an array as a resource of its own, such as `shadows[1]`. */
const elementPattern = /\[(\d+)\]$/;

function findByName(resources: Resource[], name: string): Resource[] {
  return resources.filter((each) => each.name === name || each.name?.replace(elementPattern, '') === name);
}

function findByRegister(resources: Resource[], request: BindRequest, at: Start & Pick<Resource, 'class'>): Resource[] {
  const holders = resources.filter(
    ({ class: className, space, register, count }) =>
      className === at.class &&
      (space ?? 0) === at.space &&
      register !== null &&
      register <= at.register &&
      (count === 0 || at.register < register + count),
  );
  const array = holders.find(({ register }) => register !== at.register);
  if (array === undefined) return holders;
  const reason = `${request.from} lies inside the array ${nameOf(array)}, which moves as a whole, from ${printStart(array, startOf(array))}`;
  throw new DxError('cannot-bind', `${request.text}: ${reason}`);
}

function findResources(resources: Resource[], request: BindRequest): Resource[] {
  const { source, from } = request;
  const named = findByName(resources, from);
  if (source === undefined) return named;
  if (source.class === undefined) return resources.filter(({ space }) => space === source.space);
  const placed = findByRegister(resources, request, source);
  if (placed.length === 0) return named;
  if (named.every((each) => placed.includes(each))) return placed;
  const other = printStart(named[0], startOf(named[0]));
  return refuseRequest(
    request,
    `${from} is the register of one resource and the name of another; write ${from},space0 or ${other}`,
  );
}

function targetOf(resource: Resource, { text, from, source, target }: BindRequest): Start {
  const refuse = (reason: string): never => {
    throw new DxError('cannot-bind', `${text}: ${nameOf(resource)} ${reason}`);
  };
  if (target.class === undefined) {
    if (resource.register === null && source === undefined)
      refuse('has no register yet, so it needs one with the space');
    return { space: target.space, register: startOf(resource).register };
  }
  if (target.class !== resource.class) refuse(`takes a ${registerLetterOf(resource.class)} register`);
  const element = source === undefined && resource.name !== from ? elementPattern.exec(resource.name ?? '')?.[1] : 0;
  return { space: target.space, register: target.register + Number(element) };
}

/** Finds what each request means in one shader. A request for one resource outranks one for its whole space. */
export function planBindings(
  resources: Resource[],
  requests: BindRequest[],
): { plan: BindingPlan; unmatched: string[] } {
  const chosen = new Map<Resource, { request: BindRequest; start: Start; isBySpace: boolean }>();
  const unmatched: string[] = [];
  for (const request of requests) {
    const found = findResources(resources, request);
    if (found.length === 0) unmatched.push(request.text);
    const isBySpace = request.source !== undefined && request.source.class === undefined;
    for (const resource of found) {
      const start = targetOf(resource, request);
      const rival = chosen.get(resource);
      if (rival === undefined || (rival.isBySpace && !isBySpace)) chosen.set(resource, { request, start, isBySpace });
      else if (rival.isBySpace === isBySpace && !isSameStart(rival.start, start))
        refuseRequest(request, `${nameOf(resource)} is also moved by ${rival.request.text}`);
    }
  }
  const moved = [...chosen].filter(([resource, { start }]) => !isSameStart(startOf(resource), start));
  return { plan: new Map(moved.map(([resource, { start }]) => [resource, start])), unmatched };
}

const isSameStart = (left: Start, right: Start): boolean =>
  left.space === right.space && left.register === right.register;

/** Finds the new start of a resource that a module or a program states, or of one register inside a moved array. */
export function placeBy(plan: BindingPlan): (stated: Pick<Resource, 'class' | 'name'> & Start) => Start | undefined {
  const keyOf = (className: string, { space, register }: Start): string => `${className} ${space} ${register}`;
  const byStart = new Map<string, Resource[]>();
  for (const resource of plan.keys()) {
    const key = keyOf(resource.class, startOf(resource));
    byStart.set(key, [...(byStart.get(key) ?? []), resource]);
  }
  return (stated) => {
    // Only in a library can two resources start alike, and a library keeps their names.
    const resource = byStart
      .get(keyOf(stated.class, stated))
      ?.find(({ name }) => !name || !stated.name || name === stated.name);
    return resource && plan.get(resource);
  };
}
