import { FeatureFlag } from '@dxcontainer/format';
import { GlobalFlag, type Sm5Declarations } from '@dxcontainer/sm5';
import type { Comments } from '../../comments';
import { featureNames } from '../../feature-names';

/** FXC knows only the lowest bits. */
const fxcFeatureNames = featureNames.slice(0, 14).with(1, 'Early depth-stencil');

/** Prints what the shader needs of the device and the runtime. */
export function printNotes(out: Comments, features: bigint, declarations: Sm5Declarations): void {
  if (declarations.needsDebugLayer) out.lines('Note: SHADER WILL ONLY WORK WITH THE DEBUG SDK LAYER ENABLED.', '', '');
  // FXC never lists the bit for raw and structured buffers. In its place it lists a global flag.
  const reused = FeatureFlag.ComputeShadersPlusRawAndStructuredBuffers;
  const isEarly = declarations.globalFlags & GlobalFlag.forceEarlyDepthStencil;
  const required = (Number(features & 0xffffn) & ~reused) | (isEarly ? reused : 0);
  const names = fxcFeatureNames.filter((_, bit) => required & (1 << bit));
  if (names.length === 0) return;
  out.lines('Note: shader requires additional functionality:', ...names.map((name) => `      ${name}`), '', '');
}
