import { attempt, containerHeader, DxError, type Part, partHeader, sizeOf } from '@dxcontainer/format';
import { equalBytes } from '@dxcontainer/format/bytes';
import { digestState } from '@dxcontainer/hash';
import { type Container, stageOf } from '@dxcontainer/reader';
import type { ContainerDocument, PartDocument } from './document';
import { formOf } from './parts';
import type { PartForm } from './parts/part-form';

/** Errors which mean that a part is newer than we are, or lacks its context, and not that it is damaged. */
const undamagedCodes = ['unknown-version', 'unknown-parameter-type', 'stage-unknown'];

const refuse = (): never => {
  throw new DxError('not-exact', 'the content does not give the same bytes');
};

/** Whether `fromYaml` would write this very part, zero-filled to a stated size if there is one. */
function comesBack(form: PartForm, content: unknown, { name, data }: Part, statedSize?: number): boolean {
  const written = attempt(() => form.write(content, { partName: name, statedSize, fail: refuse, lose: refuse }));
  if (written instanceof DxError) return false;
  if (statedSize === undefined) return equalBytes(written, data);
  return (
    equalBytes(written, data.subarray(0, written.length)) && data.subarray(written.length).every((byte) => byte === 0)
  );
}

function describePart(part: Part, container: Container): PartDocument {
  const { name, data } = part;
  const form = formOf(name);
  if (form === undefined) return { name, contents: data };
  const content = attempt(() => form.read(part, container));
  if (content instanceof DxError) {
    // yaml2obj fills a part that has no content with zeros.
    if (!undamagedCodes.includes(content.code) && data.some((byte) => byte !== 0)) throw content;
  } else if (comesBack(form, content, part)) return { name, decoded: [[form, content]] };
  else if (comesBack(form, content, part, data.length)) return { name, size: data.length, decoded: [[form, content]] };
  return { name, contents: data };
}

/** The shaders of an engine have few distinct signatures, bindings and root signatures, so those seen lately are kept. */
const recentParts = new Map<string, PartDocument>();
const maxRecentParts = 1024;
const maxRecentBytes = 1024;

function describeOrRecall(part: Part, container: Container, stage: number | undefined): PartDocument {
  const { name, data } = part;
  // No two shaders have the same hash.
  if (data.length > maxRecentBytes || name === 'HASH') return describePart(part, container);
  // The stage is all that a part's description takes from its container.
  const key = `${name}${stage} ${Reflect.apply(String.fromCharCode, undefined, data)}`;
  let document = recentParts.get(key);
  if (document === undefined) {
    // What is kept must hold no view of the caller's bytes.
    document = describePart({ ...part, data: new Uint8Array(data) }, container);
    if (recentParts.size === maxRecentParts) recentParts.clear();
    recentParts.set(key, document);
  }
  return document;
}

const unlessEmpty = (bytes: Uint8Array): Uint8Array | undefined => (bytes.length > 0 ? bytes : undefined);

/** States a container so that it comes back byte for byte, leaving out all that can be computed. */
export function describeExactly(container: Container): ContainerDocument {
  const { bytes, header } = container;
  const inFileOrder = container.parts.toSorted((left, right) => left.offset - right.offset);
  let end = sizeOf(containerHeader) + 4 * header.partCount;
  const stage = stageOf(container);
  const parts = inFileOrder.map((part) => {
    const document = describeOrRecall(part, container, stage);
    const start = part.offset - sizeOf(partHeader);
    const gap = start > end ? bytes.subarray(end, start) : undefined;
    end = part.offset + part.data.length;
    return gap === undefined ? document : { ...document, gap };
  });
  const tableOrder = inFileOrder.some((part, index) => part !== container.parts[index])
    ? tableOrderOf(container.parts, inFileOrder)
    : undefined;
  return {
    header: {
      hash: digestState(bytes) === 'signed' ? 'signed' : header.digest,
      version: { major: header.majorVersion, minor: header.minorVersion },
      fileSize: header.fileSize > bytes.length ? header.fileSize : undefined,
      tableOrder,
    },
    parts,
    padding: unlessEmpty(bytes.subarray(end, header.fileSize)),
    trailingBytes: unlessEmpty(bytes.subarray(header.fileSize)),
  };
}

function tableOrderOf(inTableOrder: Part[], inFileOrder: Part[]): number[] {
  const indices = new Map(inFileOrder.map((part, index) => [part, index]));
  return inTableOrder.map((part) => indices.get(part) ?? 0);
}
