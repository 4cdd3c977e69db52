import { peer } from './corpus';

/** The root signature metadata that clang 22 makes of some HLSL. */
export function clangMetadata(source: string) {
  const args = ['-cc1', '-triple', 'dxil-pc-shadermodel6.3-library', '-x', 'hlsl', '-emit-llvm', '-o', '-', '-'];
  const { ok, stdout, stderr } = peer('clang-22', args, source);
  if (!ok) throw new Error(stderr);
  // The nodes of the root signatures come first, and those of the module flags follow them.
  const nodes = stdout.slice(
    stdout.indexOf('\n!0 = '),
    stdout.indexOf(`\n${/!llvm.module.flags = !\{(!\d+)/.exec(stdout)[1]} = `),
  );
  return `${/^!dx.rootsignatures.*/m.exec(stdout)[0]}${nodes}\n`;
}
