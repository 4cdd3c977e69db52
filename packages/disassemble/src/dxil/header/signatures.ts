import type { DxilElement } from '@dxcontainer/dxil';
import { noRegister, printable, type SignatureElement, SystemValue } from '@dxcontainer/format';
import { systemValueWords } from '@dxcontainer/sm5';
import type { Column, Comments } from '../../comments';
import { printPlacedMask, signatureColumns } from '../../signature-table';

/** By `ComponentType`. */
const formats = ['unknown', 'uint', 'int', 'float', 'uint16', 'int16', 'fp16', 'uint64', 'int64', 'double'];

/** By `InterpolationMode`. */
const interpolations = [
  '',
  'nointerpolation',
  'linear',
  'centroid',
  'noperspective',
  'noperspective centroid',
  'sample',
  'noperspective sample',
];

const elementColumns: readonly Column[] = [
  ['Name', -20],
  ['Index', 5],
  ['InterpMode', 22],
  ['DynIdx', 6],
];

/** Prints the table of a signature part. */
export function printSignaturePart(out: Comments, title: string, elements: readonly SignatureElement[]): void {
  out.lines('', `${title} signature:`, '');
  out.tableHead(signatureColumns);
  const hasStreams = elements.some(({ stream }) => stream);
  for (const { name, stream, index, mask, exclusiveMask, register, systemValue, componentType } of elements) {
    const [word, special = 'special'] = systemValueWords[systemValue] ?? systemValueWords[SystemValue.Undefined];
    const used = title === 'Input' ? exclusiveMask : ~exclusiveMask & 0xff;
    const label = ((hasStreams ? `m${stream}:` : '') + printable(name)).padEnd(20);
    const place =
      register === noRegister ? `N/A ${special.padStart(8)}` : `${printPlacedMask(mask)} ${`${register}`.padStart(8)}`;
    const usage = register === noRegister ? (used === 0 ? 'NO' : 'YES') : printPlacedMask(used);
    // A long word takes the space before it.
    const types = word.padStart(9) + (formats[componentType] ?? formats[0]).padStart(8);
    out.lines(
      `${label} ${`${index}`.padStart(5)}${register === noRegister ? '    ' : '   '}${place}${types}${usage.padStart(7)}`,
    );
  }
  out.lines(elements.length === 0 ? 'no parameters' : '');
}

/** Prints the table of a signature as the module states it. */
export function printModuleSignature(out: Comments, title: string, elements: readonly DxilElement[]): void {
  if (elements.length === 0) return;
  out.lines('', `${title} signature:`, '');
  out.tableHead(elementColumns);
  for (const { name, indices, interpolation, dynamicMask } of elements) {
    const dynamic = printPlacedMask(dynamicMask).replaceAll(' ', '');
    out.row(elementColumns, printable(name), indices[0] ?? 0, interpolations[interpolation] ?? 'invalid', dynamic);
  }
}
