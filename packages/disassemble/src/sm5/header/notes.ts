import { FeatureFlag } from '@dxcontainer/format';
import { GlobalFlag, type Sm5Declarations } from '@dxcontainer/sm5';
import type { Comments } from '../comments';

/** FXC's words for the bits of SFI0, from the lowest. */
const featureNames = [
  'Double-precision floating point',
  'Early depth-stencil',
  'UAVs at every shader stage',
  '64 UAV slots',
  'Minimum-precision data types',
  'Double-precision extensions for 11.1',
  'Shader extensions for 11.1',
  'Comparison filtering for feature level 9',
  'Tiled resources',
  'PS Output Stencil Ref',
  'PS Inner Coverage',
  'Typed UAV Load Additional Formats',
  'Raster Ordered UAVs',
  'SV_RenderTargetArrayIndex or SV_ViewportArrayIndex from any shader feeding rasterizer',
];

/** Prints what the shader needs of the device and the runtime. */
export function printNotes(out: Comments, features: bigint, declarations: Sm5Declarations): void {
  if (declarations.needsDebugLayer) out.lines('Note: SHADER WILL ONLY WORK WITH THE DEBUG SDK LAYER ENABLED.', '', '');
  // FXC never lists the bit for raw and structured buffers. In its place it lists a global flag.
  const reused = FeatureFlag.ComputeShadersPlusRawAndStructuredBuffers;
  const isEarly = declarations.globalFlags & GlobalFlag.forceEarlyDepthStencil;
  const required = (Number(features & 0xffffn) & ~reused) | (isEarly ? reused : 0);
  const names = featureNames.filter((_, bit) => required & (1 << bit));
  if (names.length === 0) return;
  out.lines('Note: shader requires additional functionality:', ...names.map((name) => `      ${name}`), '', '');
}
