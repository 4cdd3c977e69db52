import { SystemValue } from '@dxcontainer/format';
import type { Column } from './comments';

/** The columns of a signature, which DXC took from FXC. */
export const signatureColumns: readonly Column[] = [
  ['Name', -20],
  ['Index', 5],
  ['Mask', 6],
  ['Register', 8],
  ['SysValue', 8],
  ['Format', 7],
  ['Used', 6],
];

/** The word for each system value, and the register of those that have no numbered one. */
export const systemValues: Readonly<Record<number, readonly [word: string, register?: string]>> = {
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
  [SystemValue.Barycentrics]: ['BARYCEN'],
  [SystemValue.ShadingRate]: ['SHDINGRATE'],
  [SystemValue.CullPrimitive]: ['CULLPRIM'],
};

/** A mask with each letter in a place of its own. */
export function printPlacedMask(mask: number): string {
  return (mask & 1 ? 'x' : ' ') + (mask & 2 ? 'y' : ' ') + (mask & 4 ? 'z' : ' ') + (mask & 8 ? 'w' : ' ');
}
