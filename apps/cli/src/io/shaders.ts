import { openShaders } from '@dxcontainer/operations';
import type { InputKind } from '../command';

/** Shaders in any of the forms in which people keep them. */
export const shaders: InputKind = {
  expectedNames: /\.(dxil|dxbc|cso|fxc|fxo)$/i,
  open: (bytes) => openShaders(bytes),
};
