import { type Body, constantOf, type Opcode, type Type, typeOf, type Value } from '@dxcontainer/bitcode';
import {
  type Code,
  type Dominators,
  definitionOf,
  dominatorsOf,
  type FlowGraph,
  flowGraphOf,
  type OperationCall,
  terminatorOf,
} from '@dxcontainer/dxil';
import type { RuleCode } from '../codes';
import type { Report } from '../report';
import { atInstruction } from '../violation';
import { type Uses, usesOf } from './uses';

/** The commonest opcodes are left out, since no rule looks for them alone. */
type ListedOpcode = Exclude<Opcode, 'binary' | 'cast' | 'compare' | 'br'>;

function listByOpcode({ opcodes }: Body): Map<Opcode, number[]> {
  const lists = new Map<Opcode, number[]>();
  for (let instruction = 0; instruction < opcodes.length; instruction++) {
    const opcode = opcodes[instruction];
    if (opcode === 'binary' || opcode === 'cast' || opcode === 'compare' || opcode === 'br') continue;
    if (lists.get(opcode)?.push(instruction) === undefined) lists.set(opcode, [instruction]);
  }
  return lists;
}

/** A defined function, with what many rules ask about it worked out once. */
export class Routine {
  readonly body: Body;
  readonly uses: Uses;
  readonly graph: FlowGraph;
  readonly dominators: Dominators;

  private readonly byOpcode: Map<Opcode, number[]>;
  private lastCommonBlock: number | undefined;

  constructor(
    readonly code: Code,
    private readonly report: Report,
  ) {
    const { body } = code;
    this.body = body;
    this.uses = usesOf(code);
    this.byOpcode = listByOpcode(body);
    this.graph = flowGraphOf(body);
    this.dominators = dominatorsOf(this.graph);
  }

  /** The instructions that have an opcode, in order. */
  instructionsOf(opcode: ListedOpcode): readonly number[] {
    return this.byOpcode.get(opcode) ?? [];
  }

  /** The blocks that end the function. */
  exits(): number[] {
    return [...this.instructionsOf('ret'), ...this.instructionsOf('unreachable')].map((end) => this.graph.blockOf[end]);
  }

  /** The call of an operation that makes a value, if one does. */
  callThatMakes(value: number): OperationCall | undefined {
    const maker = this.definitionOf(value);
    return maker < 0 ? undefined : this.code.callAt[maker];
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
    const block = blockOf[later];
    const isPassed = blockOf[earlier] === block ? earlier < later : this.dominators.dominates(blockOf[earlier], block);
    return isPassed || !this.dominators.isReachable(block);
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
    for (const block of this.exits().filter(dominators.isReachable)) {
      if (common < 0) common = block;
      while (!dominators.dominates(common, block)) common = dominators.parents[common];
    }
    return Math.max(common, 0);
  }
}
