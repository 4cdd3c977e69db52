import { identifierOfFile } from '@dxcontainer/operations';
import type { Source } from '../input/source';

/** Gives each file of a batch an identifier of its own, for its C array or its macro. Every thread finds the same. */
export function createIdentifiers(sources: Source[]): (prefix: string, name: string) => string {
  const stems = new Map<string, string>();
  const taken = new Set<string>();
  const lastNumbers = new Map<string, number>();
  for (const { name } of sources) {
    // `a.dxil` and `a.dxbc`, or `a-b` and `a_b`, would have one identifier.
    const plain = identifierOfFile(name);
    let stem = plain;
    for (let number = lastNumbers.get(plain) ?? 1; taken.has(stem); lastNumbers.set(plain, number)) {
      stem = `${plain}_${++number}`;
    }
    taken.add(stem);
    stems.set(name, stem);
  }
  return (prefix, name) =>
    `${prefix.replace(/_$/, '')}_${(stems.get(name) ?? identifierOfFile(name)).replace(/^_/, '')}`;
}
