import { type Part, programHeader, readRecord } from '@dxcontainer/format';
import type { Instruction, Sm5Program, Sm5Version } from '../tokens/model';
import { readInstruction } from './instruction';
import { TokenReader } from './token-reader';

/** Decodes a SHDR or SHEX part an instruction at a time, so that memory does not grow with the program. */
export function visitSm5Instructions(part: Part, visit: (instruction: Instruction) => void): void {
  const tokens = new TokenReader(part);
  while (tokens.nextInstruction()) visit(readInstruction(tokens));
}

/**
 * Reads a SHDR or SHEX part as plain data that can be edited. Nothing is lost: `writeSm5Program` gives the same bytes.
 *
 * ```ts
 * const program = readSm5Program(part);
 * const samples = program.instructions.filter(({ name }) => name === 'sample');
 * ```
 *
 * Throws a `DxError` with the offset of a damaged header or instruction.
 */
export function readSm5Program(part: Part): Sm5Program {
  const tokens = new TokenReader(part);
  const program: Sm5Program = { ...tokens.version, instructions: [] };
  while (tokens.nextInstruction()) program.instructions.push(readInstruction(tokens));
  const { unused } = readRecord(programHeader, part.data, 0);
  if (unused !== 0) program.unused = unused;
  if (tokens.programEnd < part.data.length)
    program.trailingBytes = new Uint8Array(part.data.subarray(tokens.programEnd));
  return program;
}

/** Reads the stage and the shader model of a SHDR or SHEX part, and no more. */
export function readSm5Version(part: Part): Sm5Version {
  return new TokenReader(part).version;
}
