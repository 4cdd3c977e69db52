import {
  type ContainerHeader,
  containerHeader,
  DxError,
  enforceLimit,
  expectBytes,
  type Part,
  partHeader,
  readRecord,
  sizeOf,
  wordAt,
} from '@dxcontainer/format';
import { describeFile } from './describe-file';
import { identify } from './identify';
import { findTextDamage } from './text-damage';

/** An opened container. Its parts are views of `bytes`, and none is decoded. */
export interface Container {
  bytes: Uint8Array;
  header: ContainerHeader;
  /** In the order of the part table, less those that `problems` names. */
  parts: Part[];
  /** What is wrong with the header and the part table. */
  problems: DxError[];
}

/** `suspicion` is the likely cause of a stated size that is not the file's. */
function readHeader(bytes: Uint8Array): { header: ContainerHeader; suspicion?: string } {
  if (identify(bytes) !== 'container') {
    throw new DxError('not-a-container', `not a DXBC or DXIL container: the file is ${describeFile(bytes)}`, {
      offset: 0,
    });
  }
  enforceLimit('containerBytes', bytes.length, 'bytes of a container', { offset: 0 });
  const headerSize = sizeOf(containerHeader);
  if (bytes.length < headerSize) {
    throw new DxError('header-truncated', `the file ends inside its ${headerSize}-byte header`, {
      offset: bytes.length,
    });
  }
  const header = readRecord(containerHeader, bytes, 0);
  const damage = header.fileSize === bytes.length ? undefined : findTextDamage(bytes);
  if (damage?.isSure) throw new DxError('not-a-container', `the file is ${damage.cause}`, { offset: 0 });
  const countPlace = { offset: headerSize - 4 };
  if (headerSize + 4 * header.partCount > bytes.length) {
    const reason = `a table of ${header.partCount} parts does not fit in the file's ${bytes.length} bytes`;
    throw new DxError('header-truncated', reason, countPlace);
  }
  enforceLimit('parts', header.partCount, 'parts', countPlace);
  return { header, suspicion: damage?.cause };
}

function readPart(bytes: Uint8Array, index: number, tableEnd: number): Part | DxError {
  const entry = sizeOf(containerHeader) + 4 * index;
  const start = wordAt(bytes, entry);
  const offset = start + sizeOf(partHeader);
  if (start < tableEnd || offset > bytes.length) {
    const where = start < tableEnd ? 'inside the header' : `past the end of the file's ${bytes.length} bytes`;
    return new DxError('part-offset', `part ${index} is said to start at byte ${start}, ${where}`, { offset: entry });
  }
  const { name, size } = readRecord(partHeader, bytes, start);
  if (offset + size > bytes.length) {
    const reason = `the part states ${size} bytes, but the file ends after ${bytes.length - offset} of them`;
    return new DxError('part-truncated', reason, { part: name, offset: start });
  }
  return { name, offset, data: bytes.subarray(offset, offset + size) };
}

/** Leaves out each part that starts inside another, so that no byte is decoded twice. */
function withoutOverlaps(parts: Part[], problems: DxError[]): Part[] {
  const overlapping = new Set<Part>();
  let previous: Part | undefined;
  for (const part of parts.toSorted((left, right) => left.offset - right.offset)) {
    const start = part.offset - sizeOf(partHeader);
    if (previous !== undefined && start < previous.offset + previous.data.length) {
      overlapping.add(part);
      problems.push(
        new DxError('part-overlap', `the part starts inside ${previous.name}`, { part: part.name, offset: start }),
      );
    } else previous = part;
  }
  return overlapping.size === 0 ? parts : parts.filter((part) => !overlapping.has(part));
}

/**
 * Opens a container as far as it can, and decodes no part. A part that is cut short or overlaps another is left out,
 * and named in `problems`.
 *
 * ```ts
 * const names = readContainer(bytes).parts.map((part) => part.name);
 * ```
 *
 * @throws `not-a-container` or `header-truncated`, when not even the header and the part table can be read.
 */
export function readContainer(bytes: Uint8Array): Container {
  expectBytes(bytes, 'bytes');
  const { header, suspicion } = readHeader(bytes);
  const tableEnd = sizeOf(containerHeader) + 4 * header.partCount;
  const problems: DxError[] = [];
  const parts: Part[] = [];
  let end = tableEnd;
  for (let index = 0; index < header.partCount; index++) {
    const part = readPart(bytes, index, tableEnd);
    if (part instanceof DxError) problems.push(part);
    else {
      parts.push(part);
      end = Math.max(end, part.offset + part.data.length);
    }
  }
  const container = { bytes, header, parts: withoutOverlaps(parts, problems), problems };
  if (header.fileSize > bytes.length || header.fileSize < end) {
    const truth = header.fileSize < end ? `its parts end at byte ${end}` : `the file has ${bytes.length}`;
    const reason = `the header states ${header.fileSize} bytes, but ${truth}`;
    // A likely cause goes first, since it explains the other problems.
    if (suspicion === undefined) problems.push(new DxError('file-size', reason, { offset: 24 }));
    else problems.unshift(new DxError('file-size', `${reason}; it may be ${suspicion}`, { offset: 24 }));
  }
  return container;
}

/** Opens a container, and throws its problems if it has any. For work that must not lose a part. */
export function readWholeContainer(bytes: Uint8Array): Container {
  const container = readContainer(bytes);
  if (container.problems.length > 0) throw container.problems[0];
  return container;
}

/** The first part that has one of these names, the names being tried in order. */
export function findPart(container: Pick<Container, 'parts'>, ...names: readonly string[]): Part | undefined {
  for (const name of names) {
    const part = container.parts.find((candidate) => candidate.name === name);
    if (part !== undefined) return part;
  }
  return undefined;
}
