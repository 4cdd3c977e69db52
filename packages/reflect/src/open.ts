import { DxError } from '@dxcontainer/format';
import {
  type Container,
  type FileKind,
  findPart,
  findProgramPart,
  identify,
  readWholeContainer,
} from '@dxcontainer/reader';
import { readDxcSource } from './dxc/source';
import { readFxcSource } from './fxc/source';
import type { Guard, Source } from './source';

/** A container's bytes, a bare program part or bitcode, or a container that is already open. */
export type Shader = Uint8Array | Pick<Container, 'parts'>;

/** What a container is when it has no program of its own. */
export type Programless = 'effect' | 'effect-expression' | 'fxc-library' | 'root-signature' | 'no-program';

const refusals: Record<Programless, string> = {
  effect: 'this is an FXC effect, not one shader: unpack --nested writes out the shaders in it',
  'effect-expression': 'this is an expression of an FXC effect, which has no shader interface',
  'fxc-library': 'this is an FXC function library, which has no interface until it is linked',
  'root-signature': 'this is a root signature, not a shader: rootsig print shows it',
  'no-program': 'this container holds no program',
};

/** Tells what a container without a program is. */
export function identifyProgramless(container: Pick<Container, 'parts'>): Programless {
  if (findPart(container, 'FX10')) return 'effect';
  if (findPart(container, 'FXLC')) return 'effect-expression';
  if (findPart(container, 'LIBF', 'LIBH')) return 'fxc-library';
  return container.parts.length === 1 && findPart(container, 'RTS0') ? 'root-signature' : 'no-program';
}

const barePartNames: Partial<Record<FileKind, string>> = { bitcode: 'DXIL', program: 'DXIL', 'root-signature': 'RTS0' };

/** A file that is one bare part, as a container that holds only that. Undefined for any other file. */
export function wrapBarePart(data: Uint8Array): Pick<Container, 'parts'> | undefined {
  const name = barePartNames[identify(data)];
  return name === undefined ? undefined : { parts: [{ name, offset: 0, data }] };
}

/** The parts of a shader. A container that has lost some is an error. */
export function openShader(shader: Shader): Pick<Container, 'parts'> {
  return 'parts' in shader ? shader : (wrapBarePart(shader) ?? readWholeContainer(shader));
}

/** Reads the best source that a container has. Undefined when no part describes a program. */
export function readSource(container: Pick<Container, 'parts'>, guard: Guard): Source | undefined {
  const program = findProgramPart(container);
  const isFxc = program === undefined ? findPart(container, 'RDEF') !== undefined : program.name.startsWith('SH');
  return isFxc ? readFxcSource(container, guard) : readDxcSource(container, guard);
}

/** The guard that lets every error through. */
export const strictly: Guard = (step) => step();

/** Reads the best source that a container has, and fails with what the container is when it has no program. */
export function requireSource(container: Pick<Container, 'parts'>): Source {
  const source = readSource(container, strictly);
  if (source !== undefined) return source;
  throw noProgramError(container);
}

/** The error that says what a container without a program is. */
export function noProgramError(container: Pick<Container, 'parts'>): DxError {
  const kind = identifyProgramless(container);
  return new DxError(kind === 'root-signature' ? 'no-program' : kind, refusals[kind], { offset: 0 });
}
