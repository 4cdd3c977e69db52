import { run } from '../worker/client';
import type { TreeNode } from '../worker/tasks/byte-nodes';

/** A node of the byte map, with what the page has loaded of it. */
export interface Branch extends TreeNode {
  parent?: Branch;
  loading?: Promise<Branch[]>;
  children?: Branch[];
  isOpen?: boolean;
}

export const holds = (node: Branch | undefined, at: number): boolean =>
  node !== undefined && at >= node.offset && at < node.offset + node.size;

export function createRoot(bytes: Uint8Array): Branch {
  return { label: '', offset: 0, size: bytes.length, path: [], hasChildren: true, isOpen: true };
}

/** Asks the worker for a node's children, once. */
export function loadChildren(bytes: Uint8Array, parent: Branch): Promise<Branch[]> {
  parent.loading ??= run('listByteNodes', [bytes, parent.path]).then(({ value = [], faults }) => {
    if (faults) parent.loading = undefined;
    parent.children = value.map((node) => ({ ...node, parent }));
    return parent.children;
  });
  return parent.loading;
}

/** The innermost node that holds a byte. */
export async function locate(bytes: Uint8Array, node: Branch, at: number): Promise<Branch> {
  const child = node.hasChildren && (await loadChildren(bytes, node)).find((each) => holds(each, at));
  return child ? locate(bytes, child, at) : node;
}

/** A node and those above it, from the top down and without the root. */
export const lineageOf = (node: Branch | undefined): Branch[] =>
  node?.parent ? [...lineageOf(node.parent), node] : [];

/** The rows of the tree: every node whose parents are all open. */
export const listOpen = (node: Branch): Branch[] =>
  node.isOpen && node.children ? node.children.flatMap((child) => [child, ...listOpen(child)]) : [];
