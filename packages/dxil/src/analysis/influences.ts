import { type Body, calleeOf, constantOf, type GlobalFunction, typeOf, type Value } from '@dxcontainer/bitcode';
import { limits } from '@dxcontainer/format';
import { baseOfConstant, type Code, definitionOf, forEachValue, operandAt } from './code';
import { dominatorsOf } from './dominators';
import { type FlowGraph, flowGraphOf, terminatorOf } from './flow';
import { InfluenceGraph } from './influence-graph';

/** The nearest block that every path from each block to a return passes through. One past the last block is the end. */
function postDominatorsOf({ successors, predecessors }: FlowGraph): Int32Array {
  const end = successors.length;
  const exits = [...successors.keys()].filter((block) => successors[block].length === 0);
  const reversed = {
    successors: [...predecessors, exits],
    predecessors: [...successors.map((targets) => (targets.length === 0 ? [end] : targets)), []],
  };
  return dominatorsOf(reversed, end).parents;
}

/** DXC takes a branch to pick a phi's value only where that value is a constant. */
export type Depth = 'complete' | 'as-dxc';

/**
 * What influences what in some functions. A value is influenced by its operands, by the branches that decide whether it
 * is computed, and, if it is loaded, by every store to the same variable. Resources are not followed, as in DXC.
 */
export class Influences {
  readonly graph = new InfluenceGraph();
  /** Each instruction has two nodes. The first stands for "this block runs" where the instruction starts a block. */
  private readonly firstNodes = new Map<GlobalFunction, number>();
  /** The node for what lies behind each pointer, by the pointer's own node or its global. */
  private readonly contents = new Map<number | Value, number>();
  private readonly results = new Map<GlobalFunction, number>();

  constructor(
    codes: Set<Code>,
    private readonly depth: Depth,
  ) {
    for (const { body } of codes) {
      this.firstNodes.set(body.function, this.graph.addNodes(2 * body.opcodes.length));
      this.results.set(body.function, this.graph.addNodes(1));
    }
    for (const code of codes) {
      for (let block = 0; block < code.body.blockStarts.length; block++) this.addBlock(code, block);
      if (code.body.blockStarts.length > 1) this.addBranches(code.body);
    }
  }

  nodeOf(body: Body, instruction: number): number {
    return (this.firstNodes.get(body.function) as number) + 2 * instruction + 1;
  }

  private runsNodeOf(body: Body, block: number): number {
    return this.nodeOf(body, body.blockStarts[block]) - 1;
  }

  /** The pointer arguments of a function share one content, under the function itself. */
  private contentOf(code: Code, pointer: number): number {
    const { body } = code;
    const instruction = definitionOf(code, pointer);
    return this.contentAt(
      instruction === -1 ? baseOfConstant(constantOf(body, pointer) ?? body.function) : this.nodeOf(body, instruction),
    );
  }

  private contentAt(key: number | Value): number {
    const node = this.contents.get(key) ?? this.graph.addNodes(1);
    this.contents.set(key, node);
    return node;
  }

  private share(left: number, right: number): void {
    this.graph.addEdge(left, right);
    this.graph.addEdge(right, left);
  }

  private addBlock(code: Code, block: number): void {
    const { body } = code;
    const runs = this.runsNodeOf(body, block);
    let node = 0;
    const addOperand = (value: number): void => {
      const source = definitionOf(code, value);
      if (source !== -1) this.graph.addEdge(this.nodeOf(body, source), node);
    };
    for (
      let instruction = body.blockStarts[block], last = terminatorOf(body, block);
      instruction <= last;
      instruction++
    ) {
      node = this.nodeOf(body, instruction);
      this.graph.addEdge(runs, node);
      forEachValue(body, instruction, addOperand);
      if (code.callAt[instruction] === undefined) this.addEffects(code, instruction, node);
    }
  }

  private addEffects(code: Code, instruction: number, node: number): void {
    const { body } = code;
    const { graph } = this;
    const opcode = body.opcodes[instruction];
    const isPointer = (value: number): boolean => value !== -1 && typeOf(body, value).kind === 'pointer';
    const shareWithOperands = (content: number): void =>
      forEachValue(body, instruction, (value) => {
        if (isPointer(value)) this.share(content, this.contentOf(code, value));
      });
    if (isPointer(body.results[instruction])) shareWithOperands(this.contentAt(node));
    if (opcode === 'load') graph.addEdge(this.contentOf(code, operandAt(body, instruction, 0)), node);
    else if (opcode === 'store') graph.addEdge(node, this.contentOf(code, operandAt(body, instruction, 1)));
    else if (opcode === 'atomicrmw' || opcode === 'cmpxchg')
      this.share(node, this.contentOf(code, operandAt(body, instruction, 0)));
    else if (opcode === 'ret') graph.addEdge(node, this.results.get(body.function) as number);
    else if (opcode === 'phi') {
      // The edge by which a phi is reached picks its value.
      for (let at = body.operandStarts[instruction]; at < body.operandStarts[instruction + 1]; at += 2)
        if (this.depth === 'complete' || constantOf(body, body.operands[at]) !== undefined)
          graph.addEdge(this.runsNodeOf(body, body.operands[at + 1]), node);
    } else if (opcode === 'call') {
      const callee = calleeOf(body, instruction);
      const start = callee && this.firstNodes.get(callee);
      if (callee === undefined || start === undefined) return;
      // The call influences all that the callee does, which covers its arguments.
      graph.addEdge(node, start);
      graph.addEdge(this.results.get(callee) as number, node);
      shareWithOperands(this.contentAt(callee));
    }
  }

  /** A branch decides whether each block runs that lies between it and the block where its paths meet again. */
  private addBranches(body: Body): void {
    const flow = flowGraphOf(body);
    const meetings = postDominatorsOf(flow);
    const end = flow.successors.length;
    const start = this.runsNodeOf(body, 0);
    for (const [block, targets] of flow.successors.entries()) {
      if (block > 0) this.graph.addEdge(start, this.runsNodeOf(body, block));
      const branch = this.nodeOf(body, terminatorOf(body, block));
      // Some shapes of flow need edges by the square of their size. Past a limit, a branch decides the whole function.
      if (this.graph.edgeCount > limits.expandedItems) this.graph.addEdge(branch, start);
      else
        for (const target of new Set(targets))
          for (let at = target; at !== meetings[block] && at !== -1 && at !== end; at = meetings[at])
            this.graph.addEdge(branch, this.runsNodeOf(body, at));
    }
  }
}
