import { containerHeader, containerMagic, DxError, expectBytes, readRecord, sizeOf } from '@dxcontainer/format';
import { equalBytes, hasMagic } from '@dxcontainer/format/bytes';
import { containerMd5 } from './container-md5';

/** What a header digest says. None of these means that the file is corrupt, or that it is valid. */
export type DigestState = 'signed' | 'unsigned' | 'bypass' | 'preview-bypass' | 'stale';

const digestStart = 4;
const digestEnd = 20;
/** By the byte that fills the digest. */
const markedStates: DigestState[] = ['unsigned', 'bypass', 'preview-bypass'];

function statedSize(container: Uint8Array): number {
  if (!hasMagic(container, containerMagic) || container.length < sizeOf(containerHeader)) {
    throw new DxError('not-a-container', 'not a DXBC or DXIL container', { offset: 0 });
  }
  return readRecord(containerHeader, container, 0).fileSize;
}

/** The digest that a container should have. It covers all that follows the digest, up to the stated file size. */
function computeDigest(container: Uint8Array): Uint8Array {
  const size = statedSize(container);
  if (size > container.length) {
    throw new DxError('file-size', `the header states ${size} bytes, but the file has ${container.length}`, {
      offset: 24,
    });
  }
  return containerMd5(container.subarray(digestEnd, size));
}

/**
 * Tells whether a container's digest matches its bytes, or is one of the three fixed values that stand in for a digest.
 *
 * @example
 * if (digestState(shader) === 'stale') console.log('the file changed after it was signed');
 *
 * @throws `DxError` `not-a-container`.
 */
export function digestState(container: Uint8Array): DigestState {
  expectBytes(container, 'container');
  const size = statedSize(container);
  const digest = container.subarray(digestStart, digestEnd);
  const marked = markedStates[digest[0]];
  if (marked !== undefined && digest.every((byte) => byte === digest[0])) return marked;
  return size <= container.length && equalBytes(digest, computeDigest(container)) ? 'signed' : 'stale';
}

/** Writes the right digest into these very bytes, and returns them. Signing is not validation. */
export function signInPlace(container: Uint8Array): Uint8Array {
  container.set(computeDigest(container), digestStart);
  return container;
}

/**
 * A copy of a container with the digest that Direct3D asks for. Signing is not validation.
 *
 * @example
 * const signed = signContainer(writeContainer(parts));
 *
 * @throws `DxError` `not-a-container`, or `file-size` where the header states more bytes than there are.
 */
export function signContainer(container: Uint8Array): Uint8Array {
  expectBytes(container, 'container');
  return signInPlace(new Uint8Array(container));
}
