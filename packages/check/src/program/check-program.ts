import type { Part } from '@dxcontainer/format';
import type { Container } from '@dxcontainer/reader';
import {
  CustomDataClass,
  type Instruction,
  isPhaseMarker,
  opcodeInfo,
  readSm5Version,
  visitSm5Instructions,
} from '@dxcontainer/sm5';
import { checkRangesApart } from './bindings';
import { declare } from './declarations';
import { Flow } from './flow';
import { checkArguments, checkOperands } from './operands';
import { type ProgramFinding, Report } from './report';
import { Phase, Scope } from './scope';
import { Signatures } from './signatures';
import { checkAvailable, checkTarget } from './target';

/** For a caller that goes on to rebuild the shader. */
export interface ProgramCheckOptions {
  /** Says that the caller will make `dcl_temps` fit the code. */
  growsTemps?: boolean;
  /** Is given each instruction, so that the program is decoded only once. */
  onInstruction?(instruction: Instruction): void;
}

/**
 * Checks the code of a SHDR or SHEX part for what Direct3D would refuse: wrong operands, registers that are not
 * declared, blocks that are not closed, instructions of another stage or model, and declarations that contradict the
 * container's signatures. It stops reporting after 100 findings.
 *
 * Throws a `DxError` if the tokens cannot be decoded.
 */
export function checkProgram(
  container: Pick<Container, 'parts'>,
  program: Part,
  options: ProgramCheckOptions = {},
): ProgramFinding[] {
  const report = new Report(program);
  const scope = new Scope(readSm5Version(program), report, options.growsTemps === true);
  const signatures = new Signatures(scope, container);
  const flow = new Flow(report);
  visitSm5Instructions(program, (instruction) => {
    options.onInstruction?.(instruction);
    const { name, opcode, mode, words } = instruction;
    const info = opcodeInfo(opcode);
    report.offset = instruction.offset;
    if (info === undefined) {
      report.add('code-unknown-opcode', `The opcode ${opcode} is not known, so its instruction was not checked.`);
      return;
    }
    checkAvailable(scope, instruction, info);
    if (name === 'customdata') {
      if (mode === CustomDataClass.immediateConstantBuffer) scope.immediateBufferLength = words.length >> 2;
      checkArguments(scope, instruction);
    } else if (!info.isDeclaration) {
      scope.phase.hasCode = true;
      checkOperands(scope, instruction, info);
      flow.step(instruction);
    } else if (isPhaseMarker(name)) {
      flow.endRoutine();
      scope.phase = new Phase();
      signatures.writesPatchConstants = name === 'hs_fork_phase' || name === 'hs_join_phase';
    } else declare(scope, instruction, info, signatures);
  });
  flow.finish();
  report.offset = program.offset;
  checkTarget(scope);
  checkRangesApart(scope);
  return report.findings;
}
