/** The extensions that say how a shader is kept, and not which shader it is. */
const formExtensions = /(?:\.(?:dxil|dxbc|cso|fxc|fxo|bin|pdb|h|hpp|inc|inl|yaml|yml|ll|asm|txt|hlsli?|fxh?)){1,4}$/i;

/** What a path says of its shader, for naming things in generated code: `post/blur.ps.dxil` gives `post_blur.ps`. */
export function shaderNameOfPath(path: string): string {
  const pieces = path.split(/[\\/]/).map((piece) => piece.replace(formExtensions, ''));
  return pieces.filter((piece) => !/^\.*$/.test(piece)).join('_');
}
