import { findPart, findProgramPart } from '@dxcontainer/reader';
import { readDxcSource } from './dxc/source';
import { readFxcSource } from './fxc/source';
import { noProgramError } from './programless';
import type { Guard, Source } from './source';
import type { ShaderView } from './view';

/** Reads the best source that a container has. Undefined when no part describes a program. */
export function readSource(view: ShaderView, guard: Guard): Source | undefined {
  const program = findProgramPart(view);
  const isFxc = program === undefined ? findPart(view, 'RDEF') !== undefined : program.name.startsWith('SH');
  return isFxc ? readFxcSource(view, guard) : readDxcSource(view, guard);
}

/** The guard that lets every error through. */
export const strictly: Guard = (step) => step();

/** Reads the best source that a container has, and fails with what the container is when it has no program. */
export function requireSource(view: ShaderView): Source {
  const source = readSource(view, strictly);
  if (source !== undefined) return source;
  throw noProgramError(view);
}
