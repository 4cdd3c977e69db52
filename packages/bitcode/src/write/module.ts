import { DxError, expectObject } from '@dxcontainer/format';
import { bitcodeMagic } from '../bitstream/abbreviation';
import { BitstreamWriter } from '../bitstream/writer';
import { Block, ModuleCode } from '../codes/records';
import type { IrModule } from '../ir/model';
import { constantAbbreviations, startBlock, writeSharedAbbreviations } from './abbreviations';
import { writeBody } from './body';
import { writeConstants } from './constants';
import { GlobalWriter } from './globals';
import { writeMetadata } from './metadata';
import { Numbering } from './numbering';
import { writeTypes } from './types';

/**
 * Writes a module as the bitcode of LLVM 3.7, in the forms that DXC uses. It checks what bitcode needs: that types fit,
 * that blocks end, and that all that is used is in the module. Whether the result is valid DXIL is for a validator.
 *
 * @example
 * const bitcode = writeIr(parseIr('define void @main() {\n  ret void\n}'));
 *
 * @throws `DxError` `ir-type` or `ir-invalid`, which names the function.
 */
export function writeIr(ir: IrModule): Uint8Array {
  expectObject(ir, 'ir');
  if (ir.bodies === undefined) throw new DxError('bad-argument', 'writeIr takes what readIr or parseIr gives');
  const numbering = new Numbering(ir);
  const { types, values } = numbering;
  const writer = new BitstreamWriter();
  const globals = new GlobalWriter(writer, numbering);
  writer.fixed(bitcodeMagic, 32);
  startBlock(writer, Block.Module);
  writer.record(ModuleCode.Version, 1);
  writeSharedAbbreviations(writer, types.list.length);
  numbering.attributes.write(writer);
  writeTypes(writer, types);
  globals.writeDeclarations();
  if (values.constants.length > 0) {
    startBlock(writer, Block.Constants, constantAbbreviations(numbering.valueCount));
    writeConstants(writer, types, values);
    writer.endBlock();
  }
  writeMetadata(writer, ir, numbering);
  numbering.kinds.write(writer);
  globals.writeNames();
  for (const body of numbering.bodies) writeBody(writer, numbering, body);
  writer.endBlock();
  return writer.toBytes();
}
