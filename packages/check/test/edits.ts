import { signInPlace } from '@dxcontainer/hash';
import { findPart, readContainer, readSignature } from '@dxcontainer/reader';
import { writeContainer, writeSignature } from '@dxcontainer/writer';
import { fixture } from '../../../tests/support/fixtures';

export const shader = (name: string) => fixture(`dxc/${name}.dxil`);

export const codesOf = (findings) => findings.map(({ code }) => code);

/** A signed container with other parts. */
export const withParts = (bytes, change) => signInPlace(writeContainer(change(readContainer(bytes).parts)));

/** A signed container in which one part has new bytes. */
export const withPart = (bytes, name, change) =>
  withParts(bytes, (parts) => parts.map((part) => (part.name === name ? { name, data: change(part) } : part)));

export const without = (bytes, ...names) =>
  withParts(bytes, (parts) => parts.filter(({ name }) => !names.includes(name)));

/** A signed container in which `change` has edited the elements of a signature. */
export function withElements(bytes, name, change) {
  const signature = readSignature(findPart(readContainer(bytes), name));
  change(signature.elements);
  return withPart(bytes, name, () => writeSignature(name, signature));
}
