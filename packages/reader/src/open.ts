import { expectBytes, type Part, programHeader, sizeOf } from '@dxcontainer/format';
import { type Container, readWholeContainer } from './container';
import { type FileKind, identify } from './identify';
import { readProgramWithSizes } from './parts/program';

/** The bytes of a container, of a bare part or of bare bitcode, or a container that is already open. */
export type Shader = Uint8Array | Pick<Container, 'parts'>;

const barePartNames: Partial<Record<FileKind, string>> = { bitcode: 'DXIL', program: 'DXIL', 'root-signature': 'RTS0' };

const isOpen = (shader: Shader): shader is Pick<Container, 'parts'> => Array.isArray(Object(shader).parts);

/** A file that is one bare part or bare bitcode, as a container that holds only that. Undefined for any other file. */
export function wrapBarePart(data: Uint8Array): Pick<Container, 'parts'> | undefined {
  const name = barePartNames[identify(data)];
  return name === undefined ? undefined : { parts: [{ name, offset: 0, data }] };
}

/**
 * The parts of a shader, whether it is kept as a container, as a bare part or as bare bitcode.
 *
 * ```ts
 * const program = findPart(openShader(bytes), 'DXIL');
 * ```
 *
 * @throws `not-a-container` for a file of another kind, and the first problem of a container that has lost a part.
 */
export function openShader(shader: Shader): Pick<Container, 'parts'> {
  if (isOpen(shader)) return shader;
  expectBytes(shader, 'shader');
  return wrapBarePart(shader) ?? readWholeContainer(shader);
}

/** The bitcode of a DXIL, ILDB or STAT part, or of bare bitcode that `openShader` wrapped, with its offset in the file. */
export function readBitcode(part: Part): { bitcode: Uint8Array; offset: number } {
  // Inside a container, bitcode without the part's headers is damage.
  if (part.offset === 0 && identify(part.data) === 'bitcode') return { bitcode: part.data, offset: 0 };
  const { program, sizes } = readProgramWithSizes(part);
  return { bitcode: program.bitcode, offset: part.offset + sizeOf(programHeader) + sizes.bitcodeOffset };
}
