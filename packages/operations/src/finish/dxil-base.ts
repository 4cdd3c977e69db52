import { DxError, type Part } from '@dxcontainer/format';
import { findPart } from '@dxcontainer/reader';
import { isCodeReplaced, type ShaderView, viewShader } from '@dxcontainer/reflect';

/** The shader that an edit started from. */
export interface Base {
  bytes: Uint8Array;
  view: ShaderView;
  code: Part;
  /** Whether its reflection and debug parts described other code even before the edit. */
  isStale: boolean;
}

/** Opens a container, a bare DXIL part or bitcode as the base of an edit. */
export function openBase(bytes: Uint8Array, what = 'the base'): Base {
  const view = viewShader(bytes);
  const code = findPart(view, 'DXIL');
  if (code !== undefined) return { bytes, view, code, isStale: isCodeReplaced(view) };
  const isFxc = findPart(view, 'SHEX', 'SHDR') !== undefined;
  throw new DxError(
    'no-module',
    `${what} ${isFxc ? 'holds Shader Model 4 or 5 code, and the new code is DXIL' : 'has no DXIL part'}`,
  );
}
