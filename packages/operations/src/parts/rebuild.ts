import { containerHeader, type PartData, partHeader, sizeOf } from '@dxcontainer/format';
import { equalBytes } from '@dxcontainer/format/bytes';
import { digestState, signInPlace } from '@dxcontainer/hash';
import type { Container } from '@dxcontainer/reader';
import { type PartToWrite, writeContainer } from '@dxcontainer/writer';

/** A container after an edit, and what its user should know. */
export interface Edited {
  container: Uint8Array;
  notices: string[];
}

/** Adds gaps, so that a new part of an odd size does not move those after it off their words. */
function aligned(parts: readonly PartData[]): PartToWrite[] {
  let end = sizeOf(containerHeader);
  return parts.map(({ name, data }) => {
    const gap = new Uint8Array(-end & 3);
    end += gap.length + sizeOf(partHeader) + data.length;
    return { name, data, gap };
  });
}

function hasParts({ parts }: Container, others: readonly PartData[]): boolean {
  return (
    parts.length === others.length &&
    parts.every(({ name, data }, index) => name === others[index].name && equalBytes(data, others[index].data))
  );
}

/** Writes a container again with other parts. Its digest keeps its state: an edit must not vouch for a stale file. */
export function rebuild(original: Container, parts: readonly PartData[], notices: string[]): Edited {
  const { bytes, header } = original;
  if (hasParts(original, parts)) return { container: bytes, notices };
  const wasAligned = original.parts.every(({ offset }) => offset % 4 === 0);
  const container = writeContainer(wasAligned ? aligned(parts) : parts, {
    digest: header.digest,
    majorVersion: header.majorVersion,
    minorVersion: header.minorVersion,
    trailingBytes: bytes.subarray(header.fileSize),
  });
  const state = digestState(bytes);
  if (state === 'signed') signInPlace(container);
  if (state !== 'stale') return { container, notices };
  return { container, notices: [...notices, 'the digest was stale, and still is: "dxcontainer sign" mends it'] };
}
