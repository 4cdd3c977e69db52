import type { Shader } from '@dxcontainer/reader';
import { printResourceTable } from '@dxcontainer/resource-types';
import { requireSource } from './read-source';
import { viewShader } from './view';

/** A shader's resources as LLVM IR: their types, their symbols and `!dx.resources`. It throws as `reflect` does. */
export function printResourceMetadata(shader: Shader): string {
  return printResourceTable(requireSource(viewShader(shader)).bindings);
}
