import { type Instruction, type Operand, OperandType } from '@dxcontainer/sm5';
import { nameOf, type Report } from './report';
import { keyOf } from './scope';

interface Block {
  name: 'if' | 'loop' | 'switch';
  offset: number;
  /** The values of a switch's cases, and `else` or `default` once it was seen. */
  branches?: Set<number | string>;
}

/** Direct3D's limit. */
const deepestNesting = 64;

/** Follows the blocks and the subroutines of a program. */
export class Flow {
  private readonly blocks: Block[] = [];
  private readonly openCounts = { if: 0, loop: 0, switch: 0 };
  private readonly labels = new Set<number>();
  /** The first call of each label, since a label comes after its calls. */
  private readonly calls = new Map<number, { offset: number; name: string }>();

  constructor(private readonly report: Report) {}

  step({ name, offset, operands }: Instruction): void {
    switch (name) {
      case 'if':
      case 'loop':
      case 'switch':
        this.open({ name, offset });
        break;
      case 'else':
        this.branch(name, 'if', name);
        break;
      case 'case':
      case 'default':
        this.branch(name, 'switch', name === 'case' ? (operands[0]?.words[0] ?? Number.NaN) : name);
        break;
      case 'endif':
        this.close('if');
        break;
      case 'endloop':
        this.close('loop');
        break;
      case 'endswitch':
        this.close('switch');
        break;
      case 'break':
      case 'breakc':
        if (this.openCounts.loop + this.openCounts.switch === 0)
          this.report.add('code-flow', `${name} is outside any loop or switch.`);
        break;
      case 'continue':
      case 'continuec':
        if (this.openCounts.loop === 0) this.report.add('code-flow', `${name} is outside any loop.`);
        break;
      case 'label':
        this.endRoutine();
        this.define(operands[0]);
        break;
      case 'call':
      case 'callc':
        this.call(operands.at(-1), offset);
    }
  }

  /** A label, a new phase and the end of the program each end a routine. */
  endRoutine(): void {
    for (const { name, offset } of this.blocks.splice(0)) {
      this.openCounts[name]--;
      this.report.add('code-flow', `This ${name} has no end${name}.`, offset);
    }
  }

  finish(): void {
    this.endRoutine();
    for (const [key, { offset, name }] of this.calls) {
      if (!this.labels.has(key))
        this.report.add('code-undeclared', `${name} is called, and no label defines it.`, offset);
    }
  }

  private open(block: Block): void {
    this.blocks.push(block);
    this.openCounts[block.name]++;
    if (this.blocks.length === deepestNesting + 1)
      this.report.add('code-flow', `Blocks may nest ${deepestNesting} deep at most.`);
  }

  /** The innermost block, if it is of the kind that an instruction belongs to. */
  private innermost(name: string, kind: Block['name']): Block | undefined {
    const block = this.blocks.at(-1);
    if (block?.name === kind) return block;
    const isOpen = block !== undefined && this.openCounts[kind] > 0;
    this.report.add(
      'code-flow',
      isOpen ? `${name} comes before the end${block.name} of an inner ${block.name}.` : `${name} has no ${kind}.`,
    );
    return undefined;
  }

  private close(kind: Block['name']): void {
    this.innermost(`end${kind}`, kind);
    // Closing the inner blocks too keeps one mistake from becoming many findings.
    for (let last = this.openCounts[kind] - 1; last >= 0 && this.openCounts[kind] > last; ) {
      this.openCounts[(this.blocks.pop() as Block).name]--;
    }
  }

  private branch(name: string, kind: Block['name'], value: number | string): void {
    const block = this.innermost(name, kind);
    if (block === undefined) return;
    block.branches ??= new Set();
    const what = typeof value === 'number' ? `case ${value | 0}` : `its ${value}`;
    if (block.branches.has(value)) this.report.add('code-flow', `This ${kind} has ${what} already.`);
    block.branches.add(value);
  }

  private define(label: Operand | undefined): void {
    if (label?.indices.length !== 1) return;
    const key = keyOf(label.type, label.indices[0].value);
    if (this.labels.has(key)) this.report.add('code-flow', `${nameOf(label)} is defined twice.`);
    this.labels.add(key);
  }

  private call(label: Operand | undefined, offset: number): void {
    if (label?.type !== OperandType.label || label.indices.length !== 1) return;
    const key = keyOf(label.type, label.indices[0].value);
    if (!this.calls.has(key)) this.calls.set(key, { offset, name: nameOf(label) });
  }
}
