import { printString } from './names';

/** A constant in a metadata node, already spelt: `{ type: 'i32', value: '4' }`. */
export interface MetadataConstant {
  type: string;
  value: string;
}

/** An operand of a metadata node: nothing, a string, a constant or another node. */
export type MetadataOperand = null | string | MetadataConstant | MetadataNode;

/** A metadata node, `!{...}`. */
export type MetadataNode = MetadataOperand[];

/** An `i32` constant. LLVM prints it with a sign, so 4294967295 is `-1`. */
export function metadataInt(value: number): MetadataConstant {
  return { type: 'i32', value: String(value | 0) };
}

/** A node that stands for all those with the same operands. Each operand is its text, or a node. */
interface SharedNode {
  id: number;
  operands: (string | SharedNode)[];
  number?: number;
}

function share(node: MetadataNode, shared: Map<string, SharedNode>): SharedNode {
  const operands = node.map((operand) => {
    if (operand === null) return 'null';
    if (typeof operand === 'string') return `!${printString(operand)}`;
    return Array.isArray(operand) ? share(operand, shared) : `${operand.type} ${operand.value}`;
  });
  const key = operands.map((operand) => (typeof operand === 'string' ? operand : operand.id)).join();
  const found = shared.get(key) ?? { id: shared.size, operands };
  shared.set(key, found);
  return found;
}

/** Prints named metadata and its nodes as LLVM does: equal nodes are one, and each is numbered before its operands. */
export function printMetadata(named: Record<string, MetadataNode[]>, firstNumber = 0): string {
  const shared = new Map<string, SharedNode>();
  const lines: string[] = [];
  const refer = (operand: string | SharedNode): string => {
    if (typeof operand === 'string') return operand;
    if (operand.number === undefined) {
      const index = lines.push('') - 1;
      operand.number = firstNumber + index;
      lines[index] = `!${operand.number} = !{${operand.operands.map(refer).join(', ')}}\n`;
    }
    return `!${operand.number}`;
  };
  const heads = Object.entries(named).map(
    ([name, nodes]) => `!${name} = !{${nodes.map((node) => refer(share(node, shared))).join(', ')}}\n`,
  );
  return heads.join('') + (lines.length === 0 ? '' : `\n${lines.join('')}`);
}
