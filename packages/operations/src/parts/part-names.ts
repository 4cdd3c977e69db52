import { DxError, type PartData, partDescriptions } from '@dxcontainer/format';

/** The name that a user means: as typed if a part has it, or else that of a present or known part in any letter case. */
export function resolvePartName(typed: string, parts: readonly PartData[]): string {
  if (typed.length !== 4) throw new DxError('bad-name', `a part's name has four characters, unlike "${typed}"`);
  const names = [...parts.map(({ name }) => name), ...Object.keys(partDescriptions)];
  return names.includes(typed) ? typed : (names.find((name) => name.toUpperCase() === typed.toUpperCase()) ?? typed);
}

/** The one part of a name, or the one at an index among several, counted from 0. */
export function choosePart<T extends PartData>(parts: readonly T[], name: string, index?: number): T | undefined {
  const named = parts.filter((part) => part.name === name);
  if (named.length > 0 && (index === undefined ? named.length > 1 : index >= named.length)) {
    const reason = `there ${named.length === 1 ? 'is one' : `are ${named.length}`} ${name} part${named.length === 1 ? '' : 's'}`;
    throw new DxError('part-index', `${reason}: give an index from 0 to ${named.length - 1}`);
  }
  return named[index ?? 0];
}

/** The error for a part that a container lacks. */
export function missingPart(name: string, parts: readonly PartData[], holder = 'the container'): DxError {
  const present = [...new Set(parts.map((part) => part.name))].slice(0, 40).join(', ') || 'none';
  return new DxError('part-missing', `${holder} has no ${name} part; its parts are: ${present}`);
}
