export { disassemble, printListing } from './disassemble';
export type { DisassembleOptions } from './options';
