import type { RootConstants } from '@dxcontainer/format';
import type { ConstantBuffer, Resource } from '@dxcontainer/reflect';
import type { RootBinding } from '@dxcontainer/root-signature';
import { type Finding, finding } from '../finding';
import { nameResource, nameSlot } from './explain';

/** Warns where a shader reads a member that lies past the root constants behind its buffer. */
export function checkRootConstants(resource: Resource, binding: RootBinding, buffer?: ConstantBuffer): Finding[] {
  const words = (binding.element as RootConstants).num32BitValues;
  // Where the file does not say whether a member is read, it may be.
  const beyond = buffer?.members.filter(({ offset, size, used }) => used !== false && offset + size > 4 * words) ?? [];
  if (beyond.length === 0) return [];
  const end = beyond.reduce((furthest, { offset, size }) => Math.max(furthest, offset + size), 0);
  const names = beyond[0].name + (beyond.length > 1 ? ` and ${beyond.length - 1} more` : '');
  const message =
    `${nameResource(resource)} uses ${end} bytes, but ${nameSlot(binding)} holds ${4 * words}, which leaves out ${names}. ` +
    `Raise num32BitConstants to ${Math.ceil(end / 4)}.`;
  return [finding('root-constants-too-few', message)];
}
