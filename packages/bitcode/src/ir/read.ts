import { placed } from '@dxcontainer/format';
import type { Origin } from '../bitstream/bit-reader';
import { type Attachment, type Body, metadataOf, predecessorsOf, signatureOfCall } from '../model/body';
import { valueOperandCount } from '../model/opcode';
import { readBody } from '../read/body';
import { metadataKindsOf } from '../read/metadata';
import { readModule } from '../read/module';
import { addBlock, addBody, insertInstruction, newInstruction } from './blocks';
import { newIrModule } from './globals';
import type { BasicBlock, Instruction, IrAttachment, IrModule, MetadataArgument, Operand } from './model';

/** Turns the numbers of a decoded body into objects. */
class BodyLifter {
  /** The function's own values, from its first argument on. */
  private readonly locals: Operand[];
  private readonly blocks: BasicBlock[];

  constructor(
    private readonly ir: IrModule,
    private readonly moduleValues: readonly Operand[],
    private readonly body: Body,
  ) {
    const target = addBody(ir, body.function);
    target.attachments = this.attachments(body.functionAttachments);
    this.locals = [...target.arguments, ...body.constants.map((constant) => ir.constants.intern(constant))];
    this.blocks = body.blockStarts.map((_, block) => addBlock(target, body.blockNames.get(block)));
  }

  lift(): void {
    const { body, blocks } = this;
    // A value may be used before it is made, so all instructions exist before any gets its operands.
    const instructions = this.makeInstructions();
    for (let index = 0; index < instructions.length; index++) this.link(instructions[index], index);
    for (const [id, name] of body.valueNames) {
      const value = this.locals[id - this.moduleValues.length];
      if (value?.kind === 'argument' || value?.kind === 'instruction') value.name = name;
    }
    if (body.blockUseOrders.size === 0) return;
    const predecessors = predecessorsOf(body);
    for (const block of body.blockUseOrders.keys()) {
      if (block < blocks.length) blocks[block].listedPredecessors = predecessors[block].map((from) => blocks[from]);
    }
  }

  private makeInstructions(): Instruction[] {
    const { opcodes, details, results, localTypes, blockStarts } = this.body;
    const instructions: Instruction[] = [];
    const noType = this.ir.types.void;
    for (let index = 0, block = -1; index < opcodes.length; index++) {
      if (block + 1 < blockStarts.length && index === blockStarts[block + 1]) block++;
      const type = results[index] === -1 ? noType : localTypes[this.locals.length];
      const instruction = newInstruction(opcodes[index], details[index], type, []);
      if (results[index] !== -1) this.locals.push(instruction);
      insertInstruction(instruction, this.blocks[block]);
      instructions.push(instruction);
    }
    return instructions;
  }

  private value(id: number): Operand {
    const { moduleValues } = this;
    return id < moduleValues.length ? moduleValues[id] : this.locals[id - moduleValues.length];
  }

  private metadataArgument(id: number): MetadataArgument {
    const item = metadataOf(this.body, id);
    const content = typeof item === 'object' && item?.kind === 'local' ? this.value(item.id) : item;
    return { kind: 'metadata', type: this.ir.types.simple('metadata'), content } as MetadataArgument;
  }

  private attachments(attachments: readonly Attachment[]): IrAttachment[] {
    return attachments.map(({ kind, node }) => ({ kind: metadataKindsOf(this.body.module).get(kind) ?? '', node }));
  }

  private link(instruction: Instruction, index: number): void {
    const { body } = this;
    const { operands: numbers, operandStarts, locations, attachments } = body;
    const { opcode, operands } = instruction;
    const start = operandStarts[index];
    const end = operandStarts[index + 1];
    if (index < locations.length) instruction.location = locations[index];
    const attached = index < attachments.length ? attachments[index] : undefined;
    if (attached !== undefined) instruction.attachments = this.attachments(attached);
    if (opcode === 'call') {
      const { parameters } = signatureOfCall(body, index);
      if (numbers[start] !== 0) instruction.attributes = body.module.attributeLists[numbers[start] - 1];
      instruction.callee = this.value(numbers[start + 1]);
      for (let at = start + 2; at < end; at++) {
        const isMetadata = parameters[at - start - 2]?.kind === 'metadata';
        operands.push(isMetadata ? this.metadataArgument(numbers[at]) : this.value(numbers[at]));
      }
    } else if (opcode === 'phi' || opcode === 'switch' || opcode === 'br') {
      const blocks: BasicBlock[] = [];
      for (let at = start; at < end; at++) {
        const isValue = opcode === 'br' ? at === start && end - start > 1 : (at - start) % 2 === 0;
        if (isValue) operands.push(this.value(numbers[at]));
        else blocks.push(this.blocks[numbers[at]]);
      }
      instruction.blocks = blocks;
    } else {
      const valuesEnd = start + valueOperandCount(opcode, end - start);
      for (let at = start; at < valuesEnd; at++) operands.push(this.value(numbers[at]));
      if (valuesEnd === end) return;
      const indexes: number[] = [];
      for (let at = valuesEnd; at < end; at++) indexes.push(numbers[at] >>> 0);
      instruction.indexes = indexes;
    }
  }
}

/**
 * Reads a module, with all its code, into objects that can be edited and then given to `writeIr`. `origin` says where
 * the bitcode lies in its file, for the places of errors.
 *
 * @example
 * const ir = readIr(bitcode);
 * ir.namedMetadata.delete('llvm.ident');
 * const edited = writeIr(ir);
 *
 * @throws `DxError` as `readModule` and `readBody` do.
 */
export function readIr(bitcode: Uint8Array, origin: Origin = {}): IrModule {
  const module = readModule(bitcode, origin);
  const { triple, dataLayout, variables, functions, aliases, namedMetadata } = module;
  const ir = { ...newIrModule(module.typeTable), triple, dataLayout, variables, functions, aliases, namedMetadata };
  // The reader does not check the members of a constant against its type, and the table of constants does.
  placed({ ...origin, bitOffset: 0 }, () => {
    const moduleValues = module.values.map((value) => ir.constants.intern(value));
    for (const target of functions) {
      const body = readBody(module, target);
      if (body !== undefined) new BodyLifter(ir, moduleValues, body).lift();
    }
  });
  return ir;
}
