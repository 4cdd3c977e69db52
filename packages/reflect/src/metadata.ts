import { printResourceTable } from '@dxcontainer/resource-types';
import { openShader, requireSource, type Shader } from './open';

/** A shader's resources as LLVM IR: their types, their symbols and `!dx.resources`. */
export function printResourceMetadata(shader: Shader): string {
  const { bindings } = requireSource(openShader(shader));
  return printResourceTable(
    bindings.map((binding) => ({
      ...binding,
      hasCounter: binding.flags.counter,
      globallyCoherent: binding.flags.globallyCoherent,
    })),
  );
}
