export { type RuleCode, ruleSeverities } from './codes';
export { type ValidateOptions, validateModule } from './validate';
export type { SourceLine, Violation } from './violation';
