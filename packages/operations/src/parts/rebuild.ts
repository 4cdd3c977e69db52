import type { FindingCode } from '@dxcontainer/check';
import { containerHeader, type Diagnostic, type PartData, partHeader, sizeOf } from '@dxcontainer/format';
import { equalBytes } from '@dxcontainer/format/bytes';
import { digestState, signInPlace } from '@dxcontainer/hash';
import type { Container } from '@dxcontainer/reader';
import { type PartToWrite, writeContainer } from '@dxcontainer/writer';

/** What an edit of parts did besides what was asked, or left undone. */
export type EditNotice = Diagnostic<
  | 'no-such-part'
  | 'no-code-left'
  | 'names-left'
  | 'module-stripped'
  | 'stale-parts-dropped'
  | 'hash-rewritten'
  | 'parts-not-derived'
  | FindingCode
>;

/** Makes a notice of an edit. */
export function notice(code: EditNotice['code'], message: string): EditNotice {
  return { code, severity: 'note', message };
}

/** A container after an edit, and what its user should know. */
export interface Edited {
  container: Uint8Array;
  notices: EditNotice[];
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
export function rebuild(original: Container, parts: readonly PartData[], notices: EditNotice[]): Edited {
  const { bytes, header } = original;
  if (hasParts(original, parts)) return { container: new Uint8Array(bytes), notices };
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
  return { container, notices: [...notices, notice('digest-stale', 'the digest was stale, and still is')] };
}
