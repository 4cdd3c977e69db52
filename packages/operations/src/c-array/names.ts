import { shaderNameOfPath } from '@dxcontainer/unpack';

/** Whether a name can stand for a variable or a macro in C. */
export function isCIdentifier(name: string): boolean {
  return /^[A-Za-z_]\w*$/.test(name);
}

/** An identifier for any name. Each run of other characters becomes one underscore. */
export function identifierOf(name: string): string {
  const plain = name.replace(/\W+/g, '_');
  return isCIdentifier(plain) ? plain : `_${plain}`;
}

/** An identifier for a file's path: `post/blur.ps.dxil` gives `post_blur_ps`. */
export function identifierOfFile(path: string): string {
  return identifierOf(shaderNameOfPath(path));
}

/** The name of a shader's C array: the `variable` that it had, or else `g_` and its file's path, as in `g_post_blur_ps`. */
export function cArrayName(path: string, variable?: string): string {
  return variable !== undefined && isCIdentifier(variable) ? variable : `g_${identifierOfFile(path).replace(/^_/, '')}`;
}

/** The name of a file that holds a shader as a C array. A header keeps its name, and any other gets `.h`. */
export function headerFileName(name: string): string {
  return /\.(?:h|hpp|inc|inl)$/i.test(name) ? name : `${name}.h`;
}
