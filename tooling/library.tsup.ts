import { defineConfig } from 'tsup';

/** The build of every library package. Declarations resolve through each dependency's own build. */
export default defineConfig({
  entry: ['src/index.ts'],
  // One format, so that there is one `DxError`. Node 20.19 and later can also `require` an ES module.
  format: 'esm',
  platform: 'neutral',
  target: 'es2022',
  clean: true,
  dts: { compilerOptions: { ignoreDeprecations: '6.0', paths: {} } },
});
