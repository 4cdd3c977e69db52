import { identify, readContainer } from '@dxcontainer/reader';
import { openShader, type Shader } from '@dxcontainer/reflect';

/** The parts that can be read. Given bytes, the packages refuse a container that has lost any. */
export function readableParts(bytes: Uint8Array): Exclude<Shader, Uint8Array> {
  return identify(bytes) === 'container' ? readContainer(bytes) : openShader(bytes);
}
