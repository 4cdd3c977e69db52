import { type Body, constantOf, type Type, typeOf, type Value } from '@dxcontainer/bitcode';
import {
  type Code,
  type Dominators,
  definitionOf,
  dominatorsOf,
  type FlowGraph,
  flowGraphOf,
  terminatorOf,
} from '@dxcontainer/dxil';
import type { RuleCode } from '../codes';
import type { Report } from '../report';
import { atInstruction } from '../violation';
import { type Uses, usesOf } from './uses';

/** A defined function, with what many rules ask about it worked out once. */
export class Routine {
  readonly body: Body;
  readonly uses: Uses;
  readonly graph: FlowGraph;
  readonly dominators: Dominators;
  private lastCommonBlock: number | undefined;

  constructor(
    readonly code: Code,
    private readonly report: Report,
  ) {
    const { body } = code;
    this.body = body;
    this.uses = usesOf(body);
    this.graph = flowGraphOf(body);
    this.dominators = dominatorsOf(this.graph);
  }

  fail(instruction: number, code: RuleCode, message: string): void {
    this.report.add(code, message, atInstruction(this.body, instruction));
  }

  /** Reports a fault that DXC's validator lets pass. */
  warn(instruction: number, code: RuleCode, message: string): void {
    this.report.add(code, message, atInstruction(this.body, instruction), true);
  }

  /** The instruction that makes a value, or -1 for a constant, a global or an argument. */
  definitionOf(value: number): number {
    return definitionOf(this.code, value);
  }

  /** One of the values that an instruction uses. */
  operand(instruction: number, index: number): number {
    return this.uses.values[this.uses.starts[instruction] + index];
  }

  operandsOf(instruction: number): Int32Array {
    return this.uses.values.subarray(this.uses.starts[instruction], this.uses.starts[instruction + 1]);
  }

  operandCount(instruction: number): number {
    return this.uses.starts[instruction + 1] - this.uses.starts[instruction];
  }

  operandType(instruction: number, index: number): Type {
    return typeOf(this.body, this.operand(instruction, index));
  }

  operandConstant(instruction: number, index: number): Value | undefined {
    return constantOf(this.body, this.operand(instruction, index));
  }

  /** The type of what an instruction makes. It must make something. */
  resultType(instruction: number): Type {
    return typeOf(this.body, this.body.results[instruction]);
  }

  /** The last instruction of a block. */
  terminatorOf(block: number): number {
    return terminatorOf(this.body, block);
  }

  /** Whether every path to the instruction `later` passes the instruction `earlier` first. */
  precedes(earlier: number, later: number): boolean {
    const { blockOf } = this.graph;
    if (!this.dominators.isReachable(blockOf[later])) return true;
    if (blockOf[earlier] === blockOf[later]) return earlier < later;
    return this.dominators.dominates(blockOf[earlier], blockOf[later]);
  }

  /** Whether every path through the function passes an instruction. */
  alwaysRuns(instruction: number): boolean {
    this.lastCommonBlock ??= this.findLastCommonBlock();
    return this.dominators.dominates(this.graph.blockOf[instruction], this.lastCommonBlock);
  }

  /** The last block that lies on the way to every exit. */
  private findLastCommonBlock(): number {
    const { dominators } = this;
    let common = -1;
    this.graph.successors.forEach((next, block) => {
      if (next.length > 0 || !dominators.isReachable(block)) return;
      if (common < 0) common = block;
      while (!dominators.dominates(common, block)) common = dominators.parents[common];
    });
    return Math.max(common, 0);
  }
}
