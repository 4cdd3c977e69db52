import { DxError } from '@dxcontainer/format';
import { openShaders } from '@dxcontainer/operations';
import { identify } from '@dxcontainer/reader';
import type { InputKind } from '../command';

/** Shaders in any of the forms in which people keep them. */
export const shaders: InputKind = {
  expectedNames: /\.(dxil|dxbc|cso|fxc|fxo)$/i,
  open(bytes, named) {
    const items = openShaders(bytes);
    if (named && items.length === 0 && identify(bytes) === 'pdb') {
      throw new DxError('not-a-container', "the file is a PDB that holds no container: only DXC's do");
    }
    return items;
  },
};
