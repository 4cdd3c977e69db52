import { asString, asUnsigned, asValue, type MetadataNode, metadataKindsOf } from '@dxcontainer/bitcode';
import type { Context } from '../context';
import type { Routine } from '../ir/routine';
import { is16Bit, scalarBits } from '../ir/types';
import { atInstruction } from '../violation';
import { quoted } from '../words';
import { asNode } from './records';

const FlowHint = { Branch: 1, Flatten: 2, ForceCase: 5 } as const;

/** The instruction that holds a node, and how to report a fault of that node. */
interface Holder {
  context: Context;
  routine: Routine;
  instruction: number;
}

function checkFlowHints({ routine, instruction }: Holder, node: MetadataNode): void {
  const opcode = routine.body.opcodes[instruction];
  if (routine.terminatorOf(routine.graph.blockOf[instruction]) !== instruction) {
    routine.fail(instruction, 'flow-hint-position', 'A control flow hint belongs on a branch or a switch.');
    return;
  }
  // The node starts with itself and its own name.
  const hints = node.operands.slice(2).map(asUnsigned);
  for (const hint of hints) {
    if (hint === FlowHint.ForceCase) {
      if (opcode !== 'switch')
        routine.fail(instruction, 'flow-hint-position', 'The hint [forcecase] belongs on a switch.');
    } else if (hint !== FlowHint.Branch && hint !== FlowHint.Flatten) {
      const message = 'This control flow hint is unknown. Use 1 for [branch], 2 for [flatten] or 5 for [forcecase].';
      routine.fail(instruction, 'unknown-flow-hint', message);
    }
  }
  if (hints.includes(FlowHint.Branch) && hints.includes(FlowHint.Flatten)) {
    routine.fail(instruction, 'flow-hint-conflict', 'This branch has both [branch] and [flatten]. Keep one.');
  }
}

function malformed({ context, routine, instruction }: Holder, node: MetadataNode, message: string): void {
  context.report.add('bad-metadata', message, { ...atInstruction(routine.body, instruction), metadata: node.id });
}

function checkLoop(holder: Holder, node: MetadataNode): void {
  if (node.operands[0] !== node) malformed(holder, node, 'The first operand of !llvm.loop must be the node itself.');
  for (const hint of node.operands.slice(1)) {
    const [name, count] = asNode(hint)?.operands ?? [];
    if (typeof name !== 'string')
      malformed(holder, node, 'Each hint of !llvm.loop must be a node that starts with its name.');
    else if (name === 'llvm.loop.unroll.count' && asUnsigned(count) === undefined)
      malformed(holder, node, 'The hint llvm.loop.unroll.count needs a constant integer.');
  }
}

/** Follows an access tag up the tree of types for alias analysis. `seen` holds the nodes that are checked already. */
function checkAliasTypes(holder: Holder, first: MetadataNode, seen: Set<MetadataNode>): void {
  const pending = [first];
  for (const node of pending) {
    if (seen.has(node)) continue;
    seen.add(node);
    const { length } = node.operands;
    const [name, parent, offset] = node.operands;
    const isNamed = asString(name) !== undefined || (length === 3 && asNode(name) !== undefined);
    const isPlaced = length < 3 || (asUnsigned(offset) ?? 2) <= 1;
    if (!isNamed || !isPlaced || length > 3 || (length > 1 && asNode(parent) === undefined)) {
      malformed(holder, node, 'A !tbaa node must be a name, then at most a parent node and the number 0 or 1.');
    } else if (length > 1) pending.push(parent as MetadataNode);
  }
}

function checkNonUniform(holder: Holder, node: MetadataNode): void {
  const { context, routine, instruction } = holder;
  if (!context.isLibrary || routine.body.opcodes[instruction] !== 'getelementptr') {
    routine.fail(instruction, 'unknown-metadata', '!dx.nonuniform belongs only on a getelementptr in a library.');
  } else if (node.operands.length !== 1 || asUnsigned(node.operands[0]) !== 1) {
    malformed(holder, node, '!dx.nonuniform must hold the one number 1.');
  }
}

function checkPrecise({ context, routine, instruction }: Holder): void {
  if (!context.hasMinPrecision) return;
  for (let index = 0; index < routine.operandCount(instruction); index++) {
    if (!is16Bit(routine.operandType(instruction, index))) continue;
    routine.fail(
      instruction,
      'min-precision-precise',
      `This is marked precise, but operand ${index + 1} has only a minimum precision. Use a 32-bit type.`,
    );
  }
}

function checkRange(holder: Holder, node: MetadataNode): void {
  const { routine, instruction } = holder;
  const { opcodes, results } = routine.body;
  const canHold = (opcodes[instruction] === 'load' || opcodes[instruction] === 'call') && results[instruction] >= 0;
  const isBound = (operand: MetadataNode['operands'][number]): boolean => {
    const bound = asValue(operand);
    return bound?.kind === 'integer' && scalarBits(bound.type) === scalarBits(routine.resultType(instruction));
  };
  const { length } = node.operands;
  if (canHold && length > 0 && length % 2 === 0 && node.operands.every(isBound)) return;
  malformed(holder, node, '!range belongs on a load or a call, and holds pairs of integers of its type.');
}

/** Checks the metadata that a function and its instructions hold. */
export function checkAttachments(context: Context, routine: Routine): void {
  const { attachments, functionAttachments, function: target } = routine.body;
  const nameOf = (kind: number): string => metadataKindsOf(context.module).get(kind) ?? '';
  for (const { kind } of functionAttachments) {
    const message = `The function holds the metadata ${quoted(nameOf(kind))}, but in DXIL a function holds none.`;
    context.report.add('unknown-metadata', message, { function: target.name });
  }
  const seen = new Set<MetadataNode>();
  for (let instruction = 0; instruction < attachments.length; instruction++) {
    const held = attachments[instruction];
    if (held === undefined) continue;
    for (const { kind, node } of held) {
      context.spend(node.operands.length >> 4);
      const holder = { context, routine, instruction };
      const name = nameOf(kind);
      if (name === 'dx.controlflow.hints') checkFlowHints(holder, node);
      else if (name === 'llvm.loop') checkLoop(holder, node);
      else if (name === 'tbaa') checkAliasTypes(holder, node, seen);
      else if (name === 'dx.nonuniform') checkNonUniform(holder, node);
      else if (name === 'range') checkRange(holder, node);
      else if (name === 'dx.precise') checkPrecise(holder);
      else if (name !== 'noalias' && name !== 'alias.scope') {
        routine.fail(instruction, 'unknown-metadata', `The metadata ${quoted(name)} is no part of DXIL. Remove it.`);
      }
    }
  }
}
