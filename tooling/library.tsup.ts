import { defineConfig } from 'tsup';

/** The build of every library package. Declarations resolve through each dependency's own build. */
export default defineConfig({
  entry: ['src/index.ts'],
  format: ['esm', 'cjs'],
  platform: 'neutral',
  target: 'es2022',
  clean: true,
  dts: { compilerOptions: { ignoreDeprecations: '6.0', paths: {} } },
});
