import { expectBytes, type Part } from '@dxcontainer/format';
import { findPart } from '@dxcontainer/reader';
import { noProgramError, type Outline, reflectOutline, type ShaderView, viewShader } from '@dxcontainer/reflect';

/** A shader that is about to be edited. */
export interface Editable {
  view: ShaderView;
  /** The part whose code runs. */
  program: Part;
}

/** Opens a shader that has code to edit, and throws what else the file is. */
export function openEditable(shader: Uint8Array, name = 'shader'): Editable {
  expectBytes(shader, name);
  const view = viewShader(shader);
  const program = findPart(view, 'DXIL', 'SHEX', 'SHDR');
  if (program === undefined) throw noProgramError(view);
  return { view, program };
}

/** The interface of a shader. An edit cannot go by half of it, so a part that cannot be read is an error. */
export function wholeOutlineOf(view: ShaderView): Outline {
  const { outline, problems } = reflectOutline(view);
  if (problems.length > 0) throw problems[0];
  return outline as Outline;
}
