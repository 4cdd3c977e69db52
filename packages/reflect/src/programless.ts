import { attempt, DxError } from '@dxcontainer/format';
import { type Container, findPart, identify, readContainer } from '@dxcontainer/reader';

/** What a container is when it has no program of its own. */
export type Programless = 'effect' | 'effect-expression' | 'fxc-library' | 'root-signature' | 'no-program';

const refusals: Record<Programless, string> = {
  effect: 'this is an FXC effect, not one shader',
  'effect-expression': 'this is an expression of an FXC effect, which has no shader interface',
  'fxc-library': 'this is an FXC function library, which has no interface until it is linked',
  'root-signature': 'this is a root signature, not a shader',
  'no-program': 'this container holds no program',
};

/** Tells what a container without a program is. */
export function identifyProgramless(container: Pick<Container, 'parts'>): Programless {
  if (findPart(container, 'FX10')) return 'effect';
  if (findPart(container, 'FXLC')) return 'effect-expression';
  if (findPart(container, 'LIBF', 'LIBH')) return 'fxc-library';
  return container.parts.length === 1 && findPart(container, 'RTS0') ? 'root-signature' : 'no-program';
}

/** The error that says what a container without a program is. */
export function noProgramError(container: Pick<Container, 'parts'>): DxError {
  const kind = identifyProgramless(container);
  return new DxError(kind === 'root-signature' ? 'no-program' : kind, refusals[kind], { offset: 0 });
}

/** Whether a container is what a PDB holds. It is never loaded, and so is not signed. */
export function isDebugData(container: Pick<Container, 'parts'>): boolean {
  const has = (...names: string[]): boolean => findPart(container, ...names) !== undefined;
  return has('ILDB', 'ILDN', 'SRCI', 'PDBI') && !has('DXIL', 'SHEX', 'SHDR', 'PSV0', 'RDAT');
}

/**
 * Whether bytes are a root signature, or a sound container without a program, which a run over a folder of shaders
 * passes over. It is false for a damaged file, so that its error is still reported.
 */
export function isProgramless(bytes: Uint8Array): boolean {
  const kind = identify(bytes);
  const container = kind === 'container' ? attempt(() => readContainer(bytes)) : undefined;
  if (container === undefined || container instanceof DxError) return kind === 'root-signature';
  return container.problems.length === 0 && findPart(container, 'DXIL', 'SHEX', 'SHDR', 'ILDB') === undefined;
}
