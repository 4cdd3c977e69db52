export { checkProgram, ProgramChecker, type ProgramCheckOptions } from './check-program';
export { type ProgramFinding, type ProgramFindingCode, programFindingCodes } from './report';
