import type { ShaderKind } from '@dxcontainer/format';
import type { ShaderFlagName } from '../metadata/shader-flags';

/**
 * Operations that ask the same of a shader. Each is written as its number and its declaration:
 *
 *     59 CBufRet<T> cbufferLoadLegacy(Handle handle, i32 regIndex) readonly for f16 f32
 *
 * The number is also the first argument of every call, and is left out of the parameters. `const` marks an operand
 * that must be a constant. After `for` come the overloads that `T` may be, and after each comma those of `U`, `V` and
 * `W`. Operands are named as in DXC's listings, misspellings included.
 */
export interface Family {
  /** The minor version of the first shader model that has them. 0 when left out. */
  since?: number;
  /** The same for a library, where the linker can rewrite them for an older model. */
  linkedSince?: number;
  /** Every stage when left out. */
  stages?: readonly (keyof typeof ShaderKind)[];
  flags?: readonly ShaderFlagName[];
  isGradient?: boolean;
  operations: Readonly<Record<string, string>>;
}
