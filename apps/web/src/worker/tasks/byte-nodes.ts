import { type ByteNode, mapBytes } from '@dxcontainer/operations';

/** A node of the byte map as plain data. */
export interface TreeNode extends Omit<ByteNode, 'children'> {
  /** Its index at each level. */
  path: number[];
  hasChildren: boolean;
}

/** The children of one node, or with an empty path the top level. */
export function listByteNodes(bytes: Uint8Array, path: number[]): TreeNode[] {
  return path
    .reduce((nodes, index) => nodes[index].children?.() ?? [], mapBytes(bytes))
    .map(({ children, ...node }, index) => ({ ...node, path: [...path, index], hasChildren: children !== undefined }));
}
