import { ComponentType, MinPrecision, printable, type SignatureElement, SystemValue } from '@dxcontainer/format';
import type { Column, Comments } from '../comments';
import { printPrecision } from '../operand';

const columns: readonly Column[] = [
  ['Name', -20],
  ['Index', 5],
  ['Mask', 6],
  ['Register', 8],
  ['SysValue', 8],
  ['Format', 7],
  ['Used', 6],
];

/** FXC's word for each system value, and the register of those that have no numbered one. */
const systemValues: Readonly<Record<number, readonly [word: string, register?: string]>> = {
  [SystemValue.Undefined]: ['NONE'],
  [SystemValue.Position]: ['POS'],
  [SystemValue.ClipDistance]: ['CLIPDST'],
  [SystemValue.CullDistance]: ['CULLDST'],
  [SystemValue.RenderTargetArrayIndex]: ['RTINDEX'],
  [SystemValue.ViewPortArrayIndex]: ['VPINDEX'],
  [SystemValue.VertexID]: ['VERTID'],
  [SystemValue.PrimitiveID]: ['PRIMID', 'primID'],
  [SystemValue.InstanceID]: ['INSTID'],
  [SystemValue.IsFrontFace]: ['FFACE'],
  [SystemValue.SampleIndex]: ['SAMPLE'],
  [SystemValue.FinalQuadEdgeTessfactor]: ['QUADEDGE'],
  [SystemValue.FinalQuadInsideTessfactor]: ['QUADINT'],
  [SystemValue.FinalTriEdgeTessfactor]: ['TRIEDGE'],
  [SystemValue.FinalTriInsideTessfactor]: ['TRIINT'],
  [SystemValue.FinalLineDetailTessfactor]: ['LINEDET'],
  [SystemValue.FinalLineDensityTessfactor]: ['LINEDEN'],
  [SystemValue.Target]: ['TARGET'],
  [SystemValue.Depth]: ['DEPTH', 'oDepth'],
  [SystemValue.Coverage]: ['COVERAGE', 'oMask'],
  [SystemValue.DepthGE]: ['DEPTHGE', 'oDepthGE'],
  [SystemValue.DepthLE]: ['DEPTHLE', 'oDepthLE'],
  [SystemValue.StencilRef]: ['STENCILREF', '   oStencilRef'],
  [SystemValue.InnerCoverage]: ['INNERCOV'],
};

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

const noRegister = 0xffffffff;

/** A mask with each letter in a place of its own. */
function printPlacedMask(mask: number): string {
  return (mask & 1 ? 'x' : ' ') + (mask & 2 ? 'y' : ' ') + (mask & 4 ? 'z' : ' ') + (mask & 8 ? 'w' : ' ');
}

/** Which signature a table shows. */
export interface SignatureRole {
  title: 'Input' | 'Output' | 'Patch Constant';
  isWritten: boolean;
  isPixelOutput: boolean;
}

/** Prints the table of one signature. */
export function printSignature(out: Comments, elements: readonly SignatureElement[], role: SignatureRole): void {
  out.lines('', `${role.title} signature:`, '');
  out.tableHead(columns);
  const hasStreams = elements.some(({ stream }) => stream);
  for (const element of elements) {
    const { name, mask, exclusiveMask, minPrecision = MinPrecision.Default } = element;
    const systemValue = element.systemValue || (role.isPixelOutput && pixelOutputs.get(name.toLowerCase())) || 0;
    const [word, special = 'special'] = systemValues[systemValue] ?? ['unknown'];
    const used = role.isWritten ? mask & ~exclusiveMask : exclusiveMask;
    const isSpecial = element.register === noRegister;
    out.row(
      columns,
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
