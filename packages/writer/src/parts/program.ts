import { bitcodeHeader, type Program, type ProgramSizes, programHeader, sizeOf } from '@dxcontainer/format';
import { alignToWord } from '@dxcontainer/format/bytes';
import { PartWriter } from '../part-writer';

/** Writes a DXIL, ILDB or STAT part. Stated sizes are written as they are, and a stated offset pads. */
export function writeProgram(program: Program, stated: Partial<ProgramSizes> = {}): Uint8Array {
  const { bitcode, dxilMajorVersion, dxilMinorVersion, majorVersion, minorVersion, shaderKind } = program;
  const { bitcodeOffset = sizeOf(bitcodeHeader), bitcodeSize = bitcode.length } = stated;
  const start = sizeOf(programHeader) + Math.max(bitcodeOffset, sizeOf(bitcodeHeader));
  const size = stated.size ?? alignToWord(start + bitcodeSize) / 4;
  const writer = new PartWriter(alignToWord(start + bitcode.length));
  writer.record(programHeader, { majorVersion, minorVersion, shaderKind, size });
  writer.record(bitcodeHeader, { magic: 'DXIL', dxilMajorVersion, dxilMinorVersion, bitcodeOffset, bitcodeSize });
  writer.skip(start - writer.at);
  writer.bytes(bitcode);
  writer.align();
  return writer.finish();
}
