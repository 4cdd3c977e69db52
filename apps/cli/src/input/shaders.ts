import { DxError } from '@dxcontainer/format';
import { openShaders } from '@dxcontainer/operations';
import { identify } from '@dxcontainer/reader';
import type { InputKind } from './source';

/** Whether a file that starts with these bytes is a shader or a PDB, and no archive of them. */
export const startsShader = (start: Uint8Array): boolean =>
  ['container', 'bitcode', 'program', 'pdb'].includes(identify(start));

/** Shaders in any of the forms in which people keep them. */
export const shaders: InputKind = {
  expectedNames: /\.(dxil|dxbc|cso|fxc|fxo)$/i,
  needsWhole: startsShader,
  liesInArchives: true,
  open(bytes, named) {
    const items = openShaders(bytes);
    if (named && items.length === 0 && identify(bytes) === 'pdb') {
      throw new DxError('not-a-container', "the file is a PDB that holds no container: only DXC's do");
    }
    return items;
  },
};

/** The inputs of an edit. A PDB in a folder is passed over, since an edit would keep none of what makes it one. */
export const editableShaders: InputKind = {
  ...shaders,
  open: (bytes, named) => (!named && identify(bytes) === 'pdb' ? [] : shaders.open(bytes, named)),
  // Older versions of DXC save a plain container, or one part, under these names.
  passesOver: (_, { path }) => /\.(pdb|lld)$/i.test(path),
};
