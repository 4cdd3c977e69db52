import { DxError } from '@dxcontainer/format';
import { printName, printType } from '@dxcontainer/ir-text';
import { isLocal } from '../ir/find';
import type {
  Argument,
  BasicBlock,
  Instruction,
  IrAttachment,
  IrBody,
  IrModule,
  MetadataArgument,
  Operand,
} from '../ir/model';
import { checkType } from '../ir/typing';
import { endsBlock } from '../model/opcode';
import { AttributeNumbering } from './attributes';
import { KindNumbering } from './kinds';
import { MetadataNumbering } from './metadata';
import { TypeNumbering } from './types';
import { globalsOf, ValueNumbering } from './values';

function fail(reason: string): never {
  throw new DxError('ir-invalid', reason);
}

/** How many blocks an instruction must name, given its other operands. */
function blocksNeeded({ opcode, operands }: Instruction): number {
  if (opcode === 'br') return operands.length === 0 ? 1 : 2;
  return opcode === 'phi' || opcode === 'switch' ? operands.length : 0;
}

/**
 * Checks the code of a function, and numbers what it holds. Its arguments, its results and its blocks are each numbered
 * from 0, in their `number` fields.
 */
export class BodyNumbering {
  readonly values: ValueNumbering;
  /** The function's own values that debug intrinsics describe, numbered from 0. */
  readonly described = new Map<Argument | Instruction, number>();
  /** Whether any value or block has a name. */
  hasNames: boolean;
  hasAttachments: boolean;
  private resultCount = 0;
  /** The instruction that is being checked. */
  private current: Instruction | undefined;

  constructor(
    private readonly module: Numbering,
    readonly body: IrBody,
  ) {
    this.values = new ValueNumbering(module.ir, module.types, module.values);
    this.hasNames = body.arguments.some(({ name }) => name !== '') || body.blocks.some(({ name }) => name !== '');
    this.hasAttachments = body.attachments.length > 0;
    for (const [number, argument] of body.arguments.entries()) argument.number = number;
    for (const [number, block] of body.blocks.entries()) block.number = number;
    try {
      if (body.blocks.length === 0) fail('the function has no block');
      this.meetAttachments(body.attachments);
      for (const block of body.blocks) this.meetBlock(block);
    } catch (error) {
      if (!(error instanceof DxError)) throw error;
      const reason = `in @${printName(body.function.name)}: ${error.reason}`;
      throw new DxError(error.code, reason, { line: this.current?.line || undefined });
    }
  }

  /** The number, from 0, of the metadata that an argument stands for. */
  metadataNumber({ content }: MetadataArgument): number {
    const { metadata, ir } = this.module;
    if (!isLocal(content)) return (content === null ? fail('an argument is null metadata') : metadata.of(content)) - 1;
    // A variable whose value has been erased has no known value.
    if (!this.holds(content)) return metadata.of(ir.constants.undef(content.type)) - 1;
    const number = this.described.get(content) ?? this.described.size;
    this.described.set(content, number);
    return metadata.list.length + number;
  }

  private holdsBlock(block: BasicBlock | undefined): boolean {
    return block !== undefined && this.body.blocks[block.number] === block;
  }

  private holds(value: Argument | Instruction): boolean {
    if (value.kind === 'argument') return this.body.arguments[value.number] === value;
    return value.type.kind !== 'void' && this.holdsBlock(value.block);
  }

  private meetBlock(block: BasicBlock): void {
    for (let instruction = block.first; instruction !== undefined; instruction = instruction.next) {
      this.current = instruction;
      this.meetInstruction(instruction);
      if (instruction.next !== undefined && endsBlock(instruction.opcode))
        fail(`block ${block.number} goes on after its ${instruction.opcode}`);
    }
    if (block.last === undefined || !endsBlock(block.last.opcode))
      fail(`block ${block.number} does not end with br, switch, ret or unreachable`);
  }

  private meetInstruction(instruction: Instruction): void {
    const { ir, types, attributes, metadata } = this.module;
    const { type, operands, callee, blocks, location, attachments } = instruction;
    checkType(ir.types, instruction);
    if (blocks.length !== blocksNeeded(instruction)) fail(`a ${instruction.opcode} names ${blocks.length} blocks`);
    for (let index = 0; index < blocks.length; index++) {
      if (!this.holdsBlock(blocks[index])) fail(`a ${instruction.opcode} names a block that is not in the function`);
    }
    if (callee !== undefined) this.meetOperand(callee);
    for (let index = 0; index < operands.length; index++) this.meetOperand(operands[index]);
    if (type.kind !== 'void') {
      types.of(type);
      instruction.number = this.resultCount++;
      this.hasNames ||= instruction.name !== '';
    }
    attributes.of(instruction.attributes);
    if (attachments.length > 0) this.meetAttachments(attachments);
    if (location === undefined) return;
    metadata.of(location.scope);
    metadata.of(location.inlinedAt);
  }

  private meetOperand(operand: Operand): void {
    if (operand.kind === 'instruction' || operand.kind === 'argument') {
      if (!this.holds(operand))
        fail(`a ${this.current?.opcode} uses a value that was erased, or is not the function's`);
    } else if (operand.kind === 'metadata') this.metadataNumber(operand);
    else this.values.meet(operand);
  }

  private meetAttachments(attachments: readonly IrAttachment[]): void {
    this.hasAttachments ||= attachments.length > 0;
    this.module.kinds.meet(attachments);
    for (const { node } of attachments) this.module.metadata.of(node);
  }
}

/** Checks a module, and numbers all that it refers to. Bitcode lists each thing before any code uses it. */
export class Numbering {
  readonly types: TypeNumbering;
  readonly values: ValueNumbering;
  readonly metadata: MetadataNumbering;
  readonly attributes = new AttributeNumbering();
  readonly kinds = new KindNumbering();
  readonly bodies: BodyNumbering[] = [];
  /** How many globals and constants the module itself has. */
  readonly valueCount: number;

  constructor(readonly ir: IrModule) {
    this.types = new TypeNumbering(ir.types);
    this.values = new ValueNumbering(ir, this.types);
    this.metadata = new MetadataNumbering(ir, this.values);
    for (const target of ir.functions) this.attributes.of(target.attributes);
    for (const { name, kind, type, initializer } of [...ir.variables, ...ir.aliases]) {
      const wanted = kind === 'alias' ? type : type.element;
      if (initializer !== undefined) this.values.meet(initializer);
      if ((kind === 'alias' || initializer !== undefined) && initializer?.type !== wanted)
        throw new DxError('ir-type', `the value of @${printName(name)} must have the type ${printType(wanted)}`);
    }
    for (const nodes of ir.namedMetadata.values()) for (const node of nodes) this.metadata.of(node);
    for (const target of ir.functions) {
      const body = ir.bodies.get(target);
      if (body !== undefined) this.bodies.push(new BodyNumbering(this, body));
    }
    this.valueCount = this.values.settle(globalsOf(ir).length);
  }
}
