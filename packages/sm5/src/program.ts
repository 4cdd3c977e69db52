import type { Part } from '@dxcontainer/format';
import type { Instruction, Sm5Program } from './instruction';
import { readInstruction } from './read-instruction';
import { TokenReader } from './tokens';

/** Decodes a SHDR or SHEX part an instruction at a time, so that memory does not grow with the program. */
export function visitSm5Instructions(part: Part, visit: (instruction: Instruction) => void): void {
  const tokens = new TokenReader(part);
  while (tokens.nextInstruction()) visit(readInstruction(tokens));
}

/** Reads a SHDR or SHEX part whole. */
export function readSm5Program(part: Part): Sm5Program {
  const tokens = new TokenReader(part);
  const instructions: Instruction[] = [];
  while (tokens.nextInstruction()) instructions.push(readInstruction(tokens));
  return { ...tokens.version, instructions };
}
