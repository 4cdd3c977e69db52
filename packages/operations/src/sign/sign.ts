import { signContainer } from '@dxcontainer/hash';
import { readWholeContainer } from '@dxcontainer/reader';

/** A copy of a container with the right header digest. A damaged part table is an error; the code is not validated. */
export function sign(container: Uint8Array): Uint8Array {
  readWholeContainer(container);
  return signContainer(container);
}
