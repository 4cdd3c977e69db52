export * from './get-part';
export type { Edited } from './rebuild';
export * from './set-part';
