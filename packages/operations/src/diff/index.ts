export * from './compare';
export type { FieldChange } from './fields';
export type { Hunk } from './hunks';
export * from './print';
