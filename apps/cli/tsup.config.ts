import { defineConfig } from 'tsup';

export default defineConfig({
  entry: { dxcontainer: 'src/main.ts' },
  // CommonJS starts sooner than an ES module.
  format: 'cjs',
  target: 'node20',
  noExternal: [/./],
  splitting: false,
  define: { 'import.meta.url': '__filename' },
  banner: { js: '#!/usr/bin/env node' },
});
