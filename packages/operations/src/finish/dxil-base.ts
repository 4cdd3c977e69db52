import { DxError, type Part } from '@dxcontainer/format';
import { findPart, type Shader } from '@dxcontainer/reader';
import { isCodeReplaced, type ShaderView, viewShader } from '@dxcontainer/reflect';

/** The shader that an edit started from. */
export interface Base {
  view: ShaderView;
  code: Part;
  /** Whether its reflection and debug parts described other code even before the edit. */
  isStale(): boolean;
}

/** Opens a container, a bare DXIL part or bitcode as the base of an edit. */
export function openBase(shader: Shader, what = 'the base'): Base {
  const view = viewShader(shader);
  let isStale: boolean | undefined;
  const code = findPart(view, 'DXIL');
  if (code !== undefined) return { view, code, isStale: () => (isStale ??= isCodeReplaced(view)) };
  if (findPart(view, 'SHEX', 'SHDR') !== undefined)
    throw new DxError('wrong-base', 'the code is DXIL, and the base holds Shader Model 4 or 5 code', { offset: 0 });
  throw new DxError('no-module', `${what} has no DXIL part`, { offset: 0 });
}
