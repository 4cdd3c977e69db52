import { findPart, type Shader } from '@dxcontainer/reader';
import { ShaderView, viewShader } from './view';

/** A shader with the reflection and debug modules that only its PDB has. They count only if they describe its code. */
export function withPdbReflection(shader: Shader, pdb: Shader): ShaderView {
  const view = viewShader(shader);
  const lacking = viewShader(pdb).parts.filter(({ name }) => ['STAT', 'ILDB'].includes(name) && !findPart(view, name));
  return new ShaderView([...view.parts, ...lacking], view);
}
