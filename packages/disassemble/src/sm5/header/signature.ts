import { enumName, MinPrecision, noRegister, printable, type SignatureElement } from '@dxcontainer/format';
import { componentTypeWords, pixelOutputs, systemValueWords } from '@dxcontainer/sm5';
import type { Comments } from '../../comments';
import { printPlacedMask, signatureColumns } from '../../signature-table';
import { printPrecision } from '../operand';

/** Which signature a table shows. */
export interface SignatureRole {
  title: 'Input' | 'Output' | 'Patch Constant';
  isWritten: boolean;
  isPixelOutput: boolean;
}

/** Prints the table of one signature. */
export function printSignature(out: Comments, elements: readonly SignatureElement[], role: SignatureRole): void {
  out.lines('', `${role.title} signature:`, '');
  out.tableHead(signatureColumns);
  const hasStreams = elements.some(({ stream }) => stream);
  for (const element of elements) {
    const { name, mask, exclusiveMask, minPrecision = MinPrecision.Default } = element;
    const systemValue = element.systemValue || (role.isPixelOutput && pixelOutputs.get(name.toLowerCase())) || 0;
    const [word, special = 'special'] = systemValueWords[systemValue] ?? ['unknown'];
    const used = role.isWritten ? mask & ~exclusiveMask : exclusiveMask;
    const isSpecial = element.register === noRegister;
    out.row(
      signatureColumns,
      (hasStreams ? `m${element.stream}:` : '') + printable(name),
      element.index,
      isSpecial ? 'N/A' : printPlacedMask(mask),
      isSpecial ? special : element.register,
      word,
      minPrecision === MinPrecision.Default
        ? (enumName(componentTypeWords, element.componentType) ?? 'unknown')
        : printPrecision(minPrecision),
      isSpecial ? (used === 0 ? 'NO' : 'YES') : printPlacedMask(used),
    );
  }
  out.lines(elements.length === 0 ? `no ${role.title}` : '');
}
