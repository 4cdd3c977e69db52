import { type Part, programHeader, sizeOf } from '@dxcontainer/format';
import { type Container, findPart } from './container';
import { readProgramVersion } from './parts/program';

/** The part whose code runs, or the debug module where there is no other, as in a PDB. */
export function findProgramPart(container: Pick<Container, 'parts'>): Part | undefined {
  return findPart(container, 'DXIL', 'SHEX', 'SHDR', 'ILDB');
}

/** The stage of a container's program, which the reader of a version 0 PSV0 part needs. */
export function stageOf(container: Pick<Container, 'parts'>): number | undefined {
  const part = findProgramPart(container);
  return part === undefined || part.data.length < sizeOf(programHeader)
    ? undefined
    : readProgramVersion(part).shaderKind;
}
