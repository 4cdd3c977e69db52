import type { Part } from '@dxcontainer/format';
import { addDeclaration, blankDeclarations, type Sm5Declarations } from '../read/declarations';
import { readSm5Version, visitSm5Instructions } from '../read/program';
import { maskOf } from '../tokens/components';
import { CustomDataClass, OperandType } from '../tokens/enums';
import type { Instruction, Operand, Sm5Version } from '../tokens/model';
import { isPhaseMarker, opcodeInfo } from '../tokens/opcodes';
import { type Counter, countersOf } from './counters';

/** A phase of a hull shader, or any other shader as a whole. */
export interface PhaseFacts {
  /** The number in its `dcl_temps`. */
  declared: number;
  /** One more than the highest `r` register in the code. */
  needed: number;
  /** How many inputs and outputs it declares. */
  portCount: number;
}

/** The declaration of an input or an output, with what the declarations before it said. */
export interface Port {
  declaration: Instruction;
  stream: number;
  /** Whether it lies in a fork or join phase, whose outputs are patch constants. */
  writesPatchConstants: boolean;
}

/** Gathers, an instruction at a time, all that the other parts of a container say of the code. */
export class ProgramSurvey {
  readonly declarations: Sm5Declarations;
  readonly counts = new Map<Counter, number>();
  instructionCount = 0;
  readonly phases: PhaseFacts[] = [{ declared: 0, needed: 0, portCount: 0 }];
  readonly ports: Port[] = [];
  /** For each constant buffer's ID, the components that are read of each vector, at a constant index. */
  readonly constantReads = new Map<number, Map<number, number>>();
  /** The declarations of function bodies, function tables and interfaces. */
  readonly linkage: Instruction[] = [];
  hasIndexRanges = false;
  hasStatus = false;
  /** The components that `ld_uav_typed` takes of each UAV's ID. */
  readonly typedLoads = new Map<number, number>();
  private phase = this.phases[0];
  private writesPatchConstants = false;

  constructor(version: Sm5Version) {
    this.declarations = blankDeclarations(version);
  }

  add(instruction: Instruction): void {
    const { name, operands } = instruction;
    const info = opcodeInfo(instruction.opcode);
    if (info === undefined) return;
    if (info.isDeclaration) {
      this.addDeclaration(instruction);
      return;
    }
    for (const counter of countersOf(instruction, info)) this.count(counter, 1);
    if (name === 'customdata' && instruction.mode === CustomDataClass.immediateConstantBuffer) {
      this.count('defCount', instruction.words.length >> 2);
    } else if (name !== 'label' && (name !== 'customdata' || instruction.message !== undefined))
      this.instructionCount++;
    this.hasStatus ||= info.hasStatus;
    for (let index = 0; index < operands.length; index++) this.addOperand(operands[index]);
    if (name === 'ld_uav_typed' || name === 'ld_uav_typed_s') this.addTypedLoad(operands);
  }

  private count(counter: Counter, amount: number): void {
    this.counts.set(counter, (this.counts.get(counter) ?? 0) + amount);
  }

  private addDeclaration(declaration: Instruction): void {
    const { name, words, operands } = declaration;
    addDeclaration(this.declarations, declaration);
    if (isPhaseMarker(name)) {
      this.phase = { declared: 0, needed: 0, portCount: 0 };
      this.phases.push(this.phase);
      this.writesPatchConstants = name === 'hs_fork_phase' || name === 'hs_join_phase';
    } else if (name === 'dcl_temps') this.phase.declared = words[0] ?? 0;
    else if (name === 'dcl_indexableTemp') this.count('tempArrayCount', words[1] ?? 0);
    else if (name === 'dcl_indexrange') this.hasIndexRanges = true;
    else if (name === 'dcl_interface' || name.startsWith('dcl_function')) this.linkage.push(declaration);
    else if (operands.length === 1 && (name.startsWith('dcl_input') || name.startsWith('dcl_output'))) {
      this.phase.portCount++;
      const stream = this.declarations.streams?.at(-1) ?? 0;
      this.ports.push({ declaration, stream, writesPatchConstants: this.writesPatchConstants });
    }
  }

  private addOperand({ type, indices, components }: Operand): void {
    if (indices.length === 0) return;
    for (let position = 0; position < indices.length; position++) {
      const { relative } = indices[position];
      if (relative !== undefined) this.addOperand(relative);
    }
    const id = indices[0].value;
    if (type === OperandType.r && id >= this.phase.needed) this.phase.needed = Math.min(id + 1, 0xffffffff);
    const vector = indices[indices.length - 1];
    if (type !== OperandType.cb || vector.relative !== undefined) return;
    let reads = this.constantReads.get(id);
    if (reads === undefined) {
      reads = new Map();
      this.constantReads.set(id, reads);
    }
    reads.set(vector.value, (reads.get(vector.value) ?? 0) | maskOf(components));
  }

  private addTypedLoad(operands: readonly Operand[]): void {
    const uav = operands.at(-1);
    if (uav?.type !== OperandType.u || uav.indices.length === 0) return;
    const taken = [...operands[0].components].map((lane) => uav.components['xyzw'.indexOf(lane)] ?? uav.components);
    const id = uav.indices[0].value;
    this.typedLoads.set(id, (this.typedLoads.get(id) ?? 0) | maskOf(taken.join('')));
  }
}

/** Surveys a whole SHDR or SHEX part. */
export function surveyProgram(part: Part): ProgramSurvey {
  const survey = new ProgramSurvey(readSm5Version(part));
  visitSm5Instructions(part, (instruction) => survey.add(instruction));
  return survey;
}
