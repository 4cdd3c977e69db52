import { OperandType } from '../tokens/enums';
import { makeInstruction, makeOperand } from '../tokens/make';
import type { Instruction, Operand, Sm5Program } from '../tokens/model';
import { isPhaseMarker, opcodeInfo } from '../tokens/opcodes';
import type { OperandRole } from '../tokens/operand-roles';

/** Some components of a value, and the operand that they are copied from. */
export interface Piece {
  /** Letters of `xyzw`. */
  mask: string;
  source: Operand;
}

/** Where an operand stands. */
export interface Use {
  instruction: Instruction;
  /** The declarations and the code of its hull shader phase, or of the whole program. */
  phase: readonly Instruction[];
  /** Undefined for an operand that is the index of another. */
  role: OperandRole | undefined;
  /** Copies pieces into a spare `r` register ahead of the instruction, and gives the operand that reads them there. */
  gather(operand: Operand, pieces: Piece[]): Operand;
}

export const isDeclaration = ({ opcode }: Instruction): boolean => opcodeInfo(opcode)?.isDeclaration ?? false;

/** The phases of a hull shader, each of which declares its own registers. Any other program is one phase. */
export function phasesOf({ instructions }: Sm5Program): Instruction[][] {
  const phases: Instruction[][] = [[]];
  for (const instruction of instructions) {
    if (isPhaseMarker(instruction.name)) phases.push([]);
    phases[phases.length - 1].push(instruction);
  }
  return phases;
}

function declareTemps(phase: Instruction[], count: number): void {
  const declaration = phase.find(({ name }) => name === 'dcl_temps');
  if (declaration !== undefined) declaration.words = [count];
  else
    phase.splice(
      phase.findIndex((each) => !isDeclaration(each)),
      0,
      makeInstruction('dcl_temps', [], [count]),
    );
}

function rewritePhase(phase: Instruction[], rewrite: (operand: Operand, use: Use) => Operand): Instruction[] {
  const firstSpare = phase.find(({ name }) => name === 'dcl_temps')?.words[0] ?? 0;
  const result: Instruction[] = [];
  let [nextSpare, tempCount] = [firstSpare, firstSpare];
  const gather = (operand: Operand, pieces: Piece[]): Operand => {
    const indices = [{ value: nextSpare++ }];
    tempCount = Math.max(tempCount, nextSpare);
    for (const { mask, source } of pieces) {
      const target = { ...makeOperand(OperandType.r, indices, 'mask', mask), minPrecision: source.minPrecision };
      // The modifiers stay with the instruction, which alone knows whether they work on floats or on integers.
      result.push(makeInstruction('mov', [target, { ...source, negate: false, absolute: false }]));
    }
    return { ...operand, type: OperandType.r, indices, minPrecision: pieces[0].source.minPrecision, nonUniform: false };
  };
  for (const instruction of phase) {
    const visit = (operand: Operand, role?: OperandRole): Operand => {
      for (const index of operand.indices) index.relative &&= visit(index.relative);
      return rewrite(operand, { instruction, phase, role, gather });
    };
    if (!isDeclaration(instruction)) {
      nextSpare = firstSpare;
      const roles = opcodeInfo(instruction.opcode)?.roles ?? [];
      instruction.operands = instruction.operands.map((operand, position) => visit(operand, roles[position]));
    }
    result.push(instruction);
  }
  if (tempCount > firstSpare) declareTemps(result, tempCount);
  return result;
}

/** Puts `rewrite`'s answer in the place of each operand of the code, an index before the register that it indexes. */
export function rewriteOperands(program: Sm5Program, rewrite: (operand: Operand, use: Use) => Operand): void {
  program.instructions = phasesOf(program).flatMap((phase) => rewritePhase(phase, rewrite));
}
