import { identify } from '@dxcontainer/reader';

/** A shader that a file holds. Where a file holds several, each has a name. */
export interface OpenedShader {
  name?: string;
  bytes: Uint8Array;
}

/** The shaders in a file, by its content. None when it is of no known kind. */
export function openShaders(file: Uint8Array): OpenedShader[] {
  const kind = identify(file);
  return kind === 'unknown' || kind === 'empty' ? [] : [{ bytes: file }];
}
