import { attempt, DxError } from '@dxcontainer/format';
import { type Container, readContainer, wrapBarePart } from '@dxcontainer/reader';

export type Readable = Pick<Container, 'parts' | 'problems'>;

/**
 * Works on the parts of a file that can be read. Given bytes, the packages refuse a container that has lost any.
 * If the work fails on a damaged file, the damage is thrown: the work's own error would blame a part for being absent.
 */
export function readPartly<Value>(bytes: Uint8Array, work: (container: Readable) => Value): Value {
  const bare = wrapBarePart(bytes);
  const container = bare ? { ...bare, problems: [] } : readContainer(bytes);
  const result = attempt(() => work(container));
  if (!(result instanceof DxError)) return result;
  throw result.place.part === undefined ? (container.problems[0] ?? result) : result;
}
