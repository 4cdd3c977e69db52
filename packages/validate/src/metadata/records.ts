import {
  asTuple,
  asUnsigned,
  asValue,
  type GlobalFunction,
  type Metadata,
  type MetadataNode,
} from '@dxcontainer/bitcode';

/** The node that an operand is, if it is one. */
export function asNode(operand: Metadata | undefined): MetadataNode | undefined {
  return typeof operand === 'object' && operand?.kind === 'node' ? operand : undefined;
}

/** The nodes of a list. Null stands for an empty list. */
export function nodesIn(list: Metadata | undefined): MetadataNode[] {
  return (asTuple(list) ?? []).filter((item) => asNode(item) !== undefined) as MetadataNode[];
}

/** The pairs of a list in which each value follows its tag, with any tag that comes twice. */
export function tagsIn(list: Metadata | undefined): [tag: number | undefined, value: Metadata][] {
  const items = asTuple(list) ?? [];
  const pairs: [number | undefined, Metadata][] = [];
  for (let index = 0; index + 1 < items.length; index += 2) pairs.push([asUnsigned(items[index]), items[index + 1]]);
  return pairs;
}

/** The function that an operand names, if it names one. */
export function asFunction(operand: Metadata | undefined): GlobalFunction | undefined {
  const value = asValue(operand);
  return value?.kind === 'function' ? value : undefined;
}
