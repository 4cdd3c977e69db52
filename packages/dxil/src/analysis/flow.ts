import type { Body } from '@dxcontainer/bitcode';

/** The edges between the basic blocks of a function. A block that is reached twice from another is listed twice. */
export interface FlowGraph {
  successors: number[][];
  predecessors: number[][];
  /** The block of each instruction. */
  blockOf: Int32Array;
}

/** The last instruction of a block. */
export function terminatorOf({ blockStarts, opcodes }: Body, block: number): number {
  return (block + 1 < blockStarts.length ? blockStarts[block + 1] : opcodes.length) - 1;
}

function successorsOf({ opcodes, operands, operandStarts }: Body, instruction: number): number[] {
  const [start, end] = [operandStarts[instruction], operandStarts[instruction + 1]];
  if (opcodes[instruction] === 'br')
    return end - start === 1 ? [operands[start]] : [operands[start + 1], operands[start + 2]];
  const blocks: number[] = [];
  if (opcodes[instruction] === 'switch') for (let at = start + 1; at < end; at += 2) blocks.push(operands[at]);
  return blocks;
}

/** Which blocks of a function branch to which. */
export function flowGraphOf(body: Body): FlowGraph {
  const { blockStarts } = body;
  const blockOf = new Int32Array(body.opcodes.length);
  const predecessors: number[][] = blockStarts.map(() => []);
  const successors = blockStarts.map((start, block) => {
    const terminator = terminatorOf(body, block);
    blockOf.fill(block, start, terminator + 1);
    const targets = successorsOf(body, terminator);
    for (const target of targets) predecessors[target].push(block);
    return targets;
  });
  return { successors, predecessors, blockOf };
}
