import { DxError, expectBytes, expectText } from '@dxcontainer/format';
import { signInPlace } from '@dxcontainer/hash';
import { holdsModule, readContainer, readProgram } from '@dxcontainer/reader';
import { writeContainer } from '@dxcontainer/writer';
import { choosePart, missingPart, resolvePartName } from './part-names';

/** Which part to take, and how. */
export interface GetPartOptions {
  /** `raw` when left out. `container` is a signed one with only that part, the form in which D3D12 takes RTS0. */
  emit?: 'raw' | 'bitcode' | 'container';
  /** Which of several parts of the name, from 0. */
  index?: number;
}

/**
 * A copy of one part's bytes. Damage elsewhere in the container does not matter.
 *
 * ```ts
 * const bitcode = getPart(shader, 'DXIL', { emit: 'bitcode' });
 * ```
 *
 * @throws `part-missing`, `part-index` where several parts have the name, and `no-bitcode`.
 */
export function getPart(bytes: Uint8Array, typedName: string, { emit, index }: GetPartOptions = {}): Uint8Array {
  expectBytes(bytes, 'bytes');
  expectText(typedName, 'name');
  const { parts, problems } = readContainer(bytes);
  const name = resolvePartName(typedName, parts);
  const part = choosePart(parts, name, index);
  if (part === undefined) {
    throw problems.find(({ place }) => place.part === name) ?? problems[0] ?? missingPart(name, parts);
  }
  if (emit === 'container') return signInPlace(writeContainer([part]));
  if (emit !== 'bitcode') return new Uint8Array(part.data);
  if (holdsModule(part)) return new Uint8Array(readProgram(part).bitcode);
  throw new DxError('no-bitcode', 'the part holds no bitcode', { part: name, offset: part.offset });
}
