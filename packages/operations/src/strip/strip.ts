import { findProgramPart, readWholeContainer } from '@dxcontainer/reader';
import { resolvePartName } from '../parts/part-names';
import { type Edited, rebuild } from '../parts/rebuild';

/** The parts of each kind that a shader runs without. As in DXC, the debug name stays, since it leads to the PDB. */
const strippableParts = {
  debug: ['ILDB', 'SRCI', 'PDBI', 'SDBG', 'SPDB'],
  reflection: ['STAT', 'RDEF'],
  rootSignature: ['RTS0'],
  private: ['PRIV'],
} as const;

/** What to strip: whole kinds, and parts by name. */
export type StripOptions = { [Kind in keyof typeof strippableParts]?: boolean } & { parts?: readonly string[] };

/** A container without some of its parts, with the names of those that went. A signed one is signed again. */
export function strip(bytes: Uint8Array, options: StripOptions): Edited & { removed: string[] } {
  const original = readWholeContainer(bytes);
  const named = (options.parts ?? []).map((name) => resolvePartName(name, original.parts));
  const kinds = Object.keys(strippableParts) as (keyof typeof strippableParts)[];
  const unwanted = new Set([...named, ...kinds.flatMap((kind) => (options[kind] ? strippableParts[kind] : []))]);
  const kept = original.parts.filter(({ name }) => !unwanted.has(name));
  const removed = original.parts.map(({ name }) => name).filter((name) => unwanted.has(name));

  const notices = named.filter((name) => !removed.includes(name)).map((name) => `there is no ${name} part to strip`);
  const program = findProgramPart(original)?.name;
  if (program !== undefined && named.includes(program) && program !== 'ILDB') {
    notices.push(`without ${program}, the container has no code to run`);
  }
  if (options.reflection && kept.some(({ name }) => name === 'ILDB' || name === 'SPDB')) {
    notices.push('the debug part still holds the names and the sources');
  }
  return { ...rebuild(original, kept, notices), removed };
}
