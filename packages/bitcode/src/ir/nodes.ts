import type { MetadataNode } from '../model/metadata';
import { instructionsOf } from './blocks';
import type { IrModule, MetadataArgument } from './model';

/** Every metadata node that the module refers to, directly or through other nodes. */
export function nodesOf(ir: IrModule): Set<MetadataNode> {
  const nodes = new Set<MetadataNode>();
  const add = (item: MetadataArgument['content'] | undefined): void => {
    if (typeof item === 'object' && item?.kind === 'node') nodes.add(item);
  };
  for (const named of ir.namedMetadata.values()) named.forEach(add);
  for (const body of ir.bodies.values()) for (const { node } of body.attachments) add(node);
  for (const { operands, attachments, location } of instructionsOf(ir)) {
    for (const operand of operands) if (operand.kind === 'metadata') add(operand.content);
    for (const { node } of attachments) add(node);
    add(location?.scope);
    add(location?.inlinedAt);
  }
  // A set's loop also visits what is added while it runs.
  for (const node of nodes) node.operands.forEach(add);
  return nodes;
}
