import { DxError } from '@dxcontainer/format';
import { printCount } from '@dxcontainer/format/text';
import type { ConstantBuffer, Reflection, Resource, Scalar } from '@dxcontainer/reflect';
import { type Pairs, parseLocation, type Request, refuseRequest, splitPairs } from '../edit/requests';
import { contentOf, followPath, leavesOf, parsePath, type Slot, type Step } from './members';
import { parseScalar, scalarForms } from './scalars';

/** A scalar, or the scalars of a vector, a matrix, an array or a struct, nested or not. */
export type SettingValue = string | number | bigint | boolean | readonly SettingValue[];

/** What to set: `['Material.tint=1,0,0']`, or `{ 'Material.tint': [1, 0, 0] }`. */
export type Settings = Pairs<SettingValue>;

/** A place that is given by register and offset, with the type that no reflection is there to tell. */
interface RawPlace {
  space: number;
  register: number;
  slots: Slot[];
}

/** One setting, read but not yet looked up in a shader. */
export interface Setting extends Request {
  place: Step[] | RawPlace;
  values: string[];
}

function parseRawPlace(request: Request): RawPlace {
  const [, at = '', digits, type, count = '1'] =
    /^(.*?)\s*\+\s*(\d+|0x[\da-f]+)\s*:\s*(\w+?)([1-4])?$/i.exec(request.from) ?? [];
  const location = parseLocation(at);
  if (location?.class !== 'cbv')
    refuseRequest(request, 'expected a register, an offset in bytes and a type, like b0,space1+16:float3');
  if (!Object.hasOwn(scalarForms, type))
    refuseRequest(request, `${type} is none of ${Object.keys(scalarForms).join(', ')}`);
  const scalar = type as Scalar;
  const [offset, { size }] = [Number(digits), scalarForms[scalar]];
  if (offset % size !== 0) refuseRequest(request, `a ${scalar} lies at a multiple of ${size} bytes`);
  const slots = Array.from({ length: Number(count) }, (_, index) => ({ offset: offset + index * size, scalar }));
  return { space: location.space, register: location.register, slots };
}

/** Reads the settings, and throws `bad-request` for one that is malformed. It needs no shader. */
export function checkSettings(settings: Settings): Setting[] {
  return splitPairs(settings, 'set', 'Buffer.member=VALUE').map((request) => ({
    ...request,
    place: request.from.includes('+')
      ? parseRawPlace(request)
      : (parsePath(request.from) ?? refuseRequest(request, 'expected a member, like Lights.light[2].colour')),
    // People also write `float3(1, 2, 3)`, `{1, 2, 3}` and `[1, 2, 3]`.
    values: request.to.split(/(?:\b[a-z]\w*)?[({[]|[\])},\s]/i).filter(Boolean),
  }));
}

/** A constant buffer of a shader. */
export interface Buffer {
  resource: Resource;
  /** Undefined where not even its size is known. */
  layout: ConstantBuffer | undefined;
}

export function buffersOf({ resources, constantBuffers }: Reflection): Buffer[] {
  const keyOf = ({ name, space, register }: Resource | ConstantBuffer): string => `${space} ${register} ${name}`;
  const layouts = new Map(constantBuffers.filter((each) => each.class === 'cbv').map((each) => [keyOf(each), each]));
  return resources
    .filter((each) => each.class === 'cbv')
    .map((resource) => ({ resource, layout: layouts.get(keyOf(resource)) }));
}

/** Scalars of one buffer, or of one element of an array of buffers. */
export interface Target {
  buffer: Buffer;
  element: number;
  slots: Iterable<Slot>;
}

function findRaw(buffer: Buffer, setting: Setting, { space, register, slots }: RawPlace): Target | undefined {
  const { resource, layout } = buffer;
  const element = register - (resource.register ?? Infinity);
  if (resource.space !== space || element < 0 || element >= (resource.count || Infinity)) return undefined;
  if (layout !== undefined && slots[slots.length - 1].offset >= layout.size)
    throw new DxError('cannot-specialize', `${setting.text}: the buffer has only ${layout.size} bytes`);
  return { buffer, element, slots };
}

function findQualified(buffer: Buffer, [name, ...steps]: Step[]): Target | undefined {
  const { resource, layout } = buffer;
  if (layout === undefined || layout.members.length === 0 || name !== resource.name) return undefined;
  const [element, ...rest] = resource.count === 1 ? [0, ...steps] : steps;
  if (typeof element !== 'number' || element >= (resource.count || Infinity)) return undefined;
  const slots = followPath(contentOf(layout), rest);
  return slots && { buffer, element, slots };
}

/** What a setting names in a shader. The buffer's name may be left out where only one has such a member. */
export function findTarget(buffers: Buffer[], setting: Setting): Target | undefined {
  const { place } = setting;
  const search = (find: (buffer: Buffer) => Target | undefined): Target[] =>
    buffers.flatMap((buffer) => find(buffer) ?? []);
  let found = search((buffer) =>
    Array.isArray(place) ? findQualified(buffer, place) : findRaw(buffer, setting, place),
  );
  if (found.length === 0 && Array.isArray(place))
    found = search((buffer) => findQualified(buffer, [buffer.resource.name ?? '', ...place]));
  if (found.length > 1)
    refuseRequest(
      setting,
      `it could be in ${found.map(({ buffer }) => buffer.resource.name).join(' or ')}; name the buffer`,
    );
  return found[0];
}

/** What a setting could name, for a hint. */
export function memberNamesOf(buffers: Buffer[]): string[] {
  return buffers.flatMap(({ resource, layout }) => {
    const prefix = `${resource.name}${resource.count === 1 ? '' : '[0]'}.`;
    return layout === undefined ? [] : leavesOf(contentOf(layout), prefix).map(({ name }) => name);
  });
}

/** No constant buffer holds more scalars. */
const maxScalars = 32_768;

/** The bits of each scalar of a setting, checked against its type. */
export function encodeValues(setting: Setting, target: Target): { offset: number; size: number; bits: bigint }[] {
  const slots: Slot[] = [];
  for (const slot of target.slots) if (slots.push(slot) > maxScalars) break;
  const { from, values } = setting;
  if (slots.length !== values.length)
    refuseRequest(setting, `${from} takes ${printCount(slots.length, 'value')}, not ${values.length}`);
  if (slots.some(({ isBitfield }) => isBitfield)) {
    const reason =
      'a bitfield is read together with its neighbours, so set their whole integer, by register and offset';
    throw new DxError('cannot-specialize', `${setting.text}: ${reason}`);
  }
  return slots.map(({ offset, scalar }, at) => {
    const bits = parseScalar(values[at], scalar);
    if (typeof bits === 'string') refuseRequest(setting, `${values[at]} ${bits}, so it is no ${scalar}`);
    return { offset, size: scalarForms[scalar].size, bits };
  });
}
