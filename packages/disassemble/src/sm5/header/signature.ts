import {
  ComponentType,
  MinPrecision,
  noRegister,
  printable,
  type SignatureElement,
  SystemValue,
} from '@dxcontainer/format';
import type { Comments } from '../../comments';
import { printPlacedMask, signatureColumns, systemValues } from '../../signature-table';
import { printPrecision } from '../operand';

/** FXC stores no system value for what a pixel shader writes, and goes by the semantic. */
const pixelOutputs: ReadonlyMap<string, number> = new Map([
  ['sv_target', SystemValue.Target],
  ['sv_depth', SystemValue.Depth],
  ['sv_coverage', SystemValue.Coverage],
  ['sv_depthgreaterequal', SystemValue.DepthGE],
  ['sv_depthlessequal', SystemValue.DepthLE],
  ['sv_stencilref', SystemValue.StencilRef],
]);

const formats: Readonly<Record<number, string>> = {
  [ComponentType.UInt32]: 'uint',
  [ComponentType.SInt32]: 'int',
  [ComponentType.Float32]: 'float',
};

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
    const [word, special = 'special'] = systemValues[systemValue] ?? ['unknown'];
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
        ? (formats[element.componentType] ?? 'unknown')
        : printPrecision(minPrecision),
      isSpecial ? (used === 0 ? 'NO' : 'YES') : printPlacedMask(used),
    );
  }
  out.lines(elements.length === 0 ? `no ${role.title}` : '');
}
