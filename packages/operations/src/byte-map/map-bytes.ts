import {
  attempt,
  containerHeader,
  DxError,
  expectBytes,
  type Part,
  partDescriptions,
  partHeader,
  type RecordLayout,
  sizeOf,
  wordAt,
} from '@dxcontainer/format';
import { type Container, readContainer, stageOf, wrapBarePart } from '@dxcontainer/reader';
import { arrange } from './arrange';
import { type ByteNode, describeSpan } from './node';
import { mapPart } from './parts';

function recordAt(file: Uint8Array, layout: RecordLayout<unknown>, offset: number): ByteNode {
  return describeSpan(file, { label: layout.name, offset, size: sizeOf(layout), record: { layout, version: 0 } });
}

function mapPartTable({ bytes, header }: Container): ByteNode {
  const [offset, size] = [sizeOf(containerHeader), 4 * header.partCount];
  const entry = (_: unknown, index: number): ByteNode => {
    const at = offset + 4 * index;
    return { label: `offset of part ${index}`, offset: at, size: 4, value: String(wordAt(bytes, at)) };
  };
  const children = (): ByteNode[] =>
    arrange(bytes, Array.from({ length: header.partCount }, entry), offset, offset + size);
  return { label: 'part table', offset, size, children };
}

function describePart(file: Uint8Array, part: Part, stage: number | undefined): ByteNode {
  const offset = Math.max(part.offset - sizeOf(partHeader), 0);
  const end = part.offset + part.data.length;
  const header = part.offset > 0 ? [recordAt(file, partHeader, offset)] : [];
  return {
    label: part.name,
    offset,
    size: end - offset,
    value: partDescriptions[part.name],
    children: () => arrange(file, [...header, ...mapPart(file, part, stage)], offset, end),
  };
}

/** What is left of the parts that the file's end cuts off. Only the first can be shown, as it takes all the rest. */
function describeCutPart({ bytes, problems, parts }: Container, stage: number | undefined): ByteNode[] {
  const wholeEnd = parts.reduce((end, { offset, data }) => Math.max(end, offset + data.length), 0);
  return problems
    .filter(({ code }) => code === 'part-truncated')
    .slice(0, 1)
    .map(({ place: { part: name = '', offset: start = 0 }, reason }) => {
      const offset = start + sizeOf(partHeader);
      const next = start < wholeEnd ? parts.find((part) => part.offset > start) : undefined;
      const data = bytes.subarray(offset, next && next.offset - sizeOf(partHeader));
      return { ...describePart(bytes, { name, offset, data }, stage), problem: reason };
    });
}

/** The meaning of every byte of a container or a bare part, as a tree that decodes on request. Damage is no error. */
export function mapBytes(file: Uint8Array): ByteNode[] {
  expectBytes(file, 'file');
  const bare = wrapBarePart(file);
  if (bare !== undefined) return [describePart(file, bare.parts[0], undefined)];
  const container = attempt(() => readContainer(file));
  if (container instanceof DxError) {
    const unread = { label: 'not decoded', offset: 0, size: file.length, problem: container.reason };
    const hasHeader = container.code !== 'not-a-container' && file.length >= sizeOf(containerHeader);
    if (!hasHeader) return [unread];
    return arrange(file, [{ ...recordAt(file, containerHeader, 0), problem: container.reason }], 0, file.length);
  }
  const stage = stageOf(container);
  const nodes = [
    recordAt(file, containerHeader, 0),
    mapPartTable(container),
    ...container.parts.map((part) => describePart(file, part, stage)),
    ...describeCutPart(container, stage),
  ];
  return arrange(
    file,
    nodes.filter(({ size }) => size > 0),
    0,
    file.length,
  );
}
