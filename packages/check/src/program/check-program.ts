import type { Part } from '@dxcontainer/format';
import type { Container } from '@dxcontainer/reader';
import {
  CustomDataClass,
  type Instruction,
  isPhaseMarker,
  opcodeInfo,
  readSm5Version,
  type Sm5Version,
  visitSm5Instructions,
} from '@dxcontainer/sm5';
import { checkRangesApart } from './bindings';
import { declare } from './declarations';
import { Flow } from './flow';
import { checkArguments, checkOperands } from './operands';
import { type ProgramFinding, Report } from './report';
import { Phase, Scope } from './scope';
import { checkSignatures } from './signatures';
import { checkAvailable, checkTarget } from './target';

/** For a caller that goes on to rebuild the shader. */
export interface ProgramCheckOptions {
  /** Says that the caller will make `dcl_temps` fit the code. */
  growsTemps?: boolean;
}

/** Checks a program an instruction at a time, so that an assembler need not decode what it has just written. */
export class ProgramChecker {
  private readonly report = new Report();
  private readonly flow = new Flow(this.report);
  private readonly scope: Scope;

  constructor(version: Sm5Version, { growsTemps = false }: ProgramCheckOptions = {}) {
    this.scope = new Scope(version, this.report, growsTemps);
  }

  add(instruction: Instruction): void {
    const { scope, flow, report } = this;
    const { name, opcode } = instruction;
    const info = opcodeInfo(opcode);
    report.offset = instruction.offset;
    if (info === undefined) {
      report.add('code-unknown-opcode', `The opcode ${opcode} is not known, so its instruction was not checked.`);
      return;
    }
    checkAvailable(scope, instruction, info);
    if (name === 'customdata') {
      if (instruction.mode === CustomDataClass.immediateConstantBuffer)
        scope.immediateBufferLength = instruction.words.length >> 2;
      checkArguments(scope, instruction);
    } else if (!info.isDeclaration) {
      scope.phase.hasCode = true;
      checkOperands(scope, instruction, info);
      flow.step(instruction);
    } else if (isPhaseMarker(name)) {
      flow.endRoutine();
      scope.phase = new Phase(name === 'hs_fork_phase' || name === 'hs_join_phase');
    } else declare(scope, instruction, info);
  }

  /** Checks what only the whole program shows, and gives all the findings. */
  finish(container: Pick<Container, 'parts'>, program: Part): ProgramFinding[] {
    const { scope, report } = this;
    this.flow.finish();
    report.offset = program.offset;
    checkTarget(scope);
    checkRangesApart(scope);
    checkSignatures(scope, container);
    return report.findings.map((finding) => ({ ...finding, part: finding.part ?? program.name }));
  }
}

/**
 * Checks the code of a SHDR or SHEX part for what Direct3D would refuse: wrong operands, registers that are not
 * declared, blocks that are not closed, instructions of another stage or model, and declarations that contradict the
 * container's signatures. It stops reporting after 100 findings.
 *
 * ```ts
 * const findings = checkProgram(container, findPart(container, 'SHEX', 'SHDR'));
 * ```
 *
 * Throws a `DxError` if the tokens cannot be decoded.
 */
export function checkProgram(container: Pick<Container, 'parts'>, program: Part): ProgramFinding[] {
  const checker = new ProgramChecker(readSm5Version(program));
  visitSm5Instructions(program, (instruction) => checker.add(instruction));
  return checker.finish(container, program);
}
