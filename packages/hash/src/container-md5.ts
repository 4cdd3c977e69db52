import { setWordAt } from '@dxcontainer/format';
import { viewOf } from '@dxcontainer/format/bytes';
import { _MD5 } from '@noble/hashes/legacy.js';

const blockSize = 64;

/** MD5 with the container's own last block: the bit count comes first, and a mark made from the length comes last. */
class ContainerMd5 extends _MD5 {
  digestOf(message: Uint8Array): Uint8Array {
    const rest = message.subarray(message.length - (message.length % blockSize));
    this.processBlocks(message);

    const restFits = rest.length < blockSize - 8;
    const ending = new Uint8Array(restFits ? blockSize : 2 * blockSize);
    const restStart = restFits ? 4 : 0;
    ending.set(rest, restStart);
    ending[restStart + rest.length] = 0x80;
    setWordAt(ending, ending.length - blockSize, message.length << 3);
    setWordAt(ending, ending.length - 4, (message.length << 1) | 1);
    this.processBlocks(ending);

    const digest = new Uint8Array(16);
    for (const [index, word] of this.get().entries()) setWordAt(digest, 4 * index, word);
    return digest;
  }

  private processBlocks(bytes: Uint8Array): void {
    const view = viewOf(bytes);
    for (let offset = 0; offset + blockSize <= bytes.length; offset += blockSize) this.process(view, offset);
  }
}

/** The digest that Direct3D expects of these bytes. */
export function containerMd5(message: Uint8Array): Uint8Array {
  return new ContainerMd5().digestOf(message);
}
