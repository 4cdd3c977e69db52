import { expectArray } from '@dxcontainer/format';
import type { Sm5Program } from '../tokens/model';
import { writeInstruction } from './instruction';
import { TokenWriter } from './token-writer';

/**
 * Writes the bytes of a SHDR or SHEX part. It computes every length, and does not judge what the code means.
 *
 * ```ts
 * const program = readSm5Program(part);
 * program.instructions = program.instructions.filter(({ name }) => name !== 'discard');
 * const data = writeSm5Program(program);
 * ```
 *
 * Throws a `DxError` with the code `value-range` for a value that its field cannot hold.
 */
export function writeSm5Program(program: Sm5Program): Uint8Array {
  expectArray(program?.instructions, 'program.instructions');
  const writer = new TokenWriter();
  for (const instruction of program.instructions) writeInstruction(writer, instruction);
  return writer.finish(program);
}
