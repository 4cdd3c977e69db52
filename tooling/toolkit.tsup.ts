import { readdirSync } from 'node:fs';
import { defineConfig } from 'tsup';

/** Every library in one package, for an install from git. They share their code, so there is one `DxError`. */
export default defineConfig({
  entry: {
    ...Object.fromEntries(readdirSync('packages').map((name) => [name, `packages/${name}/src/index.ts`])),
    'format/bytes': 'packages/format/src/bytes/index.ts',
    'reader/text': 'packages/reader/src/text/index.ts',
    'format/text': 'packages/format/src/text/index.ts',
  },
  // Node 20.19 and later can also `require` an ES module.
  format: 'esm',
  platform: 'neutral',
  target: 'es2022',
  noExternal: [/./],
  esbuildOptions: (options) => {
    options.mainFields = ['module', 'main'];
  },
  clean: true,
  dts: { compilerOptions: { ignoreDeprecations: '6.0', baseUrl: '.' } },
});
