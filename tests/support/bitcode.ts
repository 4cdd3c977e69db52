import { type IrModule, printModule, readModule, writeIr } from '@dxcontainer/bitcode';
import { TextBuffer } from '@dxcontainer/format';
import { readProgram } from '@dxcontainer/reader';
import { fixture } from './fixtures';
import { partOf } from './parts';

export const bitcodeOf = (name: string, part = 'DXIL') =>
  readProgram(partOf(fixture(`dxc/${name}.dxil`), part)).bitcode;

export function printBitcode(bitcode: Uint8Array) {
  const text = new TextBuffer();
  printModule(readModule(bitcode), text);
  return text.toString();
}

export const printIr = (ir: IrModule) => printBitcode(writeIr(ir));

/** The module's own text in a listing of DXC: no header, and none of DXC's comments on instructions. */
export const moduleTextOf = (listing: string) =>
  `${listing
    .slice(listing.indexOf('target datalayout'))
    .replace(/^( {2}.*?\S) {1,2}; .*$/gm, '$1')
    .trimEnd()}\n`;
