import { type ByteNode, describeSpan } from './node';

/** No node has more children, so that a viewer can load and show any one of them at once. */
const maxChildren = 256;

const endOf = ({ offset, size }: ByteNode): number => offset + size;

function grouped(nodes: ByteNode[], first = 0): ByteNode[] {
  let step = 1;
  while (nodes.length > step * maxChildren) step *= maxChildren;
  if (step === 1) return nodes;
  return Array.from({ length: Math.ceil(nodes.length / step) }, (_, index) => {
    const members = nodes.slice(index * step, (index + 1) * step);
    const from = first + index * step;
    return {
      label: `items ${from} to ${from + members.length - 1}`,
      offset: members[0].offset,
      size: endOf(members[members.length - 1]) - members[0].offset,
      children: () => grouped(members, from),
    };
  });
}

/**
 * Makes nodes tile the bytes from `start` to `end`. One that lies inside a table becomes its child, bytes that were
 * read twice appear once, and bytes that nothing read get a node of their own.
 */
export function arrange(file: Uint8Array, nodes: ByteNode[], start: number, end: number): ByteNode[] {
  const sorted = nodes.toSorted(
    (left, right) => left.offset - right.offset || right.size - left.size || +!left.children - +!right.children,
  );
  const tiles: ByteNode[] = [];
  let at = start;
  const fillTo = (offset: number): void => {
    if (offset <= at) return;
    const isPadding = offset - at < 4 || file.subarray(at, offset).every((byte) => byte === 0);
    tiles.push(describeSpan(file, { label: isPadding ? 'padding' : 'not decoded', offset: at, size: offset - at }));
  };
  for (let index = 0; index < sorted.length; ) {
    const node = sorted[index++];
    const inside: ByteNode[] = [];
    for (; index < sorted.length && sorted[index].offset < endOf(node); index++) {
      if (endOf(sorted[index]) <= endOf(node) && sorted[index].size < node.size) inside.push(sorted[index]);
    }
    fillTo(node.offset);
    const holdsOthers = inside.length > 0 && node.children === undefined;
    tiles.push(holdsOthers ? { ...node, children: () => arrange(file, inside, node.offset, endOf(node)) } : node);
    at = endOf(node);
  }
  fillTo(end);
  return grouped(tiles);
}
