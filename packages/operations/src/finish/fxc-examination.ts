import { ProgramChecker } from '@dxcontainer/check';
import type { Part } from '@dxcontainer/format';
import {
  type Instruction,
  ProgramSurvey,
  readSm5Version,
  type Sm5Version,
  visitSm5Instructions,
} from '@dxcontainer/sm5';

/** Surveys and checks a program in one pass over its instructions. */
export class Examination {
  readonly survey: ProgramSurvey;
  /** There is none for an edit that is left unchecked. */
  readonly checker: ProgramChecker | undefined;

  constructor(version: Sm5Version, unchecked = false) {
    this.survey = new ProgramSurvey(version);
    this.checker = unchecked ? undefined : new ProgramChecker(version, { growsTemps: true });
  }

  add(instruction: Instruction): void {
    this.survey.add(instruction);
    this.checker?.add(instruction);
  }
}

/** Examines the program in a part. */
export function examine(program: Part, unchecked?: boolean): Examination {
  const examination = new Examination(readSm5Version(program), unchecked);
  visitSm5Instructions(program, (instruction) => examination.add(instruction));
  return examination;
}
