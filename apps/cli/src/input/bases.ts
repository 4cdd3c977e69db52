import { basename, dirname, extname, join } from 'node:path';
import { DxError } from '@dxcontainer/format';
import { statOf } from './paths';
import { readSideShader } from './side-input';

const shaderSuffixes = ['', '.dxil', '.dxbc', '.cso', '.fxc', '.fxo', '.bin', '.o', '.h'];

/**
 * The shader in a folder that has a listing's name, which has lost its own suffix. `post/blur.cso` and `post/blur` both
 * find `post/blur.cso`, and so does `post/blur.edited`.
 */
export function findBase(folder: string, name: string): Uint8Array {
  // A listing of one of several shaders in a file lies in a folder of that file's name.
  if (statOf(join(folder, dirname(name)))?.isFile()) return readSideShader(join(folder, name)).bytes;
  const stems = extname(name) === '' ? [name] : [name, join(dirname(name), basename(name, extname(name)))];
  for (const stem of stems) {
    const found = shaderSuffixes.map((suffix) => join(folder, stem + suffix)).filter((path) => statOf(path)?.isFile());
    if (found.length === 0) continue;
    if (found.length === 1 || found[0] === join(folder, name)) return readSideShader(found[0]).bytes;
    throw new DxError('several-shaders', `its base may be ${found.join(' or ')}; name the listing after one of them`);
  }
  throw new DxError('no-input', `its base is missing: ${folder} holds no shader named ${name}`);
}
