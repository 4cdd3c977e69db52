import { u16 } from '../field';
import { defineRecord } from '../record';

/** The start of an ILDN part. The name follows, with a zero byte that `nameLength` leaves out. */
export const debugNameHeader = defineRecord('DebugNameHeader', () => ({ flags: u16(), nameLength: u16() }));

/** The file name of a shader's PDB. */
export interface DebugName {
  name: string;
  flags?: number;
}
