import { printListing } from '@dxcontainer/disassemble';
import { registerLetterOf } from '@dxcontainer/format';
import { remap, strip } from '@dxcontainer/operations';
import { findPart, readContainer } from '@dxcontainer/reader';
import { type Outline, reflectOutline } from '@dxcontainer/reflect';

export const partOf = (shader: Uint8Array, ...names: string[]) => findPart(readContainer(shader), ...names);

export const outlineOf = (shader: Uint8Array) => reflectOutline(readContainer(shader)).outline as Outline;

/** The listing, less the hash of the bitcode, which no two writers lay out alike. */
export const listingOf = (shader: Uint8Array, part?: string) =>
  printListing(shader, { part }).replace(/^; shader hash.*\n/m, '');

/** An embedded root signature would rightly refuse every move. */
export const withoutRootSignature = (shader: Uint8Array) => strip(shader, { rootSignature: true }).container;

/** How many registers each class has before Shader Model 5.1. */
const slots = { cbv: 14, sampler: 16, srv: 128, uav: 64 };

/**
 * Moves every resource that has a register, and moves it back. Where there are spaces, each goes 3 registers and 2
 * spaces up. Before that, each class is mirrored, unless it has no other register to go to.
 */
export function moveThereAndBack(shader: Uint8Array) {
  const { format, shaderModel, resources } = outlineOf(shader);
  const hasSpaces = format === 'dxil' || shaderModel === '5.1';
  const moves = resources.flatMap(({ class: name, space, register, count }) => {
    if (register === null || space === null || (name === 'uav' && shaderModel < '5')) return [];
    const at = (first: number, inSpace: number) => `${registerLetterOf(name)}${first},space${inSpace}`;
    const up = register > 2 ** 31 ? -3 : 3;
    return [
      [
        at(register, space),
        hasSpaces ? at(register + up, space > 2 ** 31 ? space - 2 : space + 2) : at(slots[name] - register - count, 0),
      ],
    ];
  });
  if (moves.length === 0) return undefined;
  const there = remap(shader, { bind: moves.map(([from, to]) => `${from}=${to}`) }).container;
  return { there, back: remap(there, { bind: moves.map(([from, to]) => `${to}=${from}`) }).container };
}
