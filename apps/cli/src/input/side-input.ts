import { DxError } from '@dxcontainer/format';
import { namedSource } from './named-source';
import { openSource, withLabel } from './open';
import { shaders } from './shaders';
import { noteSideFile, readSideFile } from './side-files';
import { type Item, labelOf } from './source';

/** A file that an option names. */
export interface SideInput extends Omit<Item, 'name'> {
  label: string;
  path: string;
}

/** The one shader of a file in any form. */
export function readSideShader(path: string): SideInput {
  const source = namedSource(path);
  const label = labelOf(source);
  noteSideFile(source.path);
  const items = withLabel(label, () => openSource(source, shaders));
  if (items.length === 1) return { ...items[0], label, path: source.path };
  const reason = `the file holds ${items.length} shaders; name one, such as ${labelOf(source, items[0])}`;
  throw new DxError('several-shaders', reason, { file: label });
}

/** A file as it is, or the shader in it that the path goes on to name. */
export function readSideInput(path: string): SideInput {
  const source = namedSource(path);
  if (source.member !== undefined) return readSideShader(path);
  const label = labelOf(source);
  return { label, path, bytes: withLabel(label, () => readSideFile(path)) };
}
