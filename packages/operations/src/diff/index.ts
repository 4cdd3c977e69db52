export { diffShaders, type PartChange, type ShaderDiff } from './compare';
export type { FieldChange } from './fields';
export type { Hunk } from './hunks';
export { type DiffLevel, diffLevels, reachesLevel } from './level';
export type { DiffNotice } from './notice';
export { describeVerdict, printDiff } from './print';
