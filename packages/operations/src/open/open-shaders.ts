import { expectBytes } from '@dxcontainer/format';
import { identify } from '@dxcontainer/reader';
import { type FoundContainer, findContainers } from '@dxcontainer/unpack';
import { createShaderNamer } from './shader-names';

/** A shader that a file holds. Where a file holds several, each has a name, which is safe as a file name. */
export interface OpenedShader extends Partial<Pick<FoundContainer, 'form' | 'variable'>> {
  name?: string;
  bytes: Uint8Array;
}

/**
 * The shaders in a file, by its content: containers in any form, or the file itself where it is a bare part, bitcode or
 * a shader for another API, which the reader then names. None when it is of no known kind.
 *
 * ```ts
 * for (const { name, bytes } of openShaders(readFileSync('shaders.h'))) console.log(name, bytes.length);
 * ```
 *
 * @throws DxError for a PDB or a text that was meant to hold a shader, and is damaged.
 */
export function openShaders(file: Uint8Array): OpenedShader[] {
  expectBytes(file, 'file');
  const kind = identify(file);
  if (kind === 'empty') return [];
  const isBare = kind !== 'container' && kind !== 'pdb' && kind !== 'unknown';
  // An archive's first words may pass for the header of these two, which have no magic.
  const found = isBare && kind !== 'root-signature' && kind !== 'direct3d9' ? [] : findContainers(file);
  if (found.length === 0) return isBare ? [{ form: 'binary', bytes: file }] : [];
  const nameOf = found.length === 1 ? undefined : createShaderNamer();
  return found.map((each) => ({ name: nameOf?.(each), form: each.form, variable: each.variable, bytes: each.bytes }));
}

/** The same, but a PDB that holds no container, as FXC's do not, comes back as it is. */
export function openDebugFile(file: Uint8Array): OpenedShader[] {
  const shaders = openShaders(file);
  return shaders.length === 0 && identify(file) === 'pdb' ? [{ form: 'pdb', bytes: file }] : shaders;
}
