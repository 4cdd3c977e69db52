import type { RootConstants } from '@dxcontainer/format';
import type { ConstantBuffer, Member } from '@dxcontainer/reflect';
import type { RootBinding } from '@dxcontainer/root-signature';
import { type Finding, finding } from '../finding';
import { nameResource, nameSlot } from './explain';
import type { Bound } from './needs';

/** The used members that end past `limit`, with those of structs listed one by one. */
function listBeyond(members: Member[], limit: number, base = 0, prefix = ''): { name: string; end: number }[] {
  return members.flatMap(({ name, offset, size, used, members: inner, elements }) => {
    const end = base + offset + size;
    // Where the file does not say whether a member is read, it may be.
    if (used === false || end <= limit) return [];
    return inner && elements === undefined
      ? listBeyond(inner, limit, base + offset, `${prefix}${name}.`)
      : [{ name: prefix + name, end }];
  });
}

/** Warns where a shader may read a member that lies past the root constants behind its buffer. */
export function checkRootConstants(resource: Bound, binding: RootBinding, buffer?: ConstantBuffer): Finding[] {
  const held = 4 * (binding.element as RootConstants).num32BitValues;
  const beyond = listBeyond(buffer?.members ?? [], held);
  if (beyond.length === 0) return [];
  const needed = beyond.reduce((furthest, { end }) => Math.max(furthest, end), 0);
  const names = beyond[0].name + (beyond.length > 1 ? ` and ${beyond.length - 1} more` : '');
  const message =
    `${nameResource(resource)} takes ${needed} bytes, but ${nameSlot(binding)} holds ${held}, which leaves out ${names}. ` +
    `Raise num32BitConstants to ${Math.ceil(needed / 4)}.`;
  return [finding('root-constants-too-few', message)];
}
