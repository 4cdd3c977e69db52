import { defineConfig } from 'rolldown';

export default defineConfig({
  input: { dxcontainer: 'src/main.ts', worker: 'src/worker.ts' },
  platform: 'node',
  logLevel: 'warn',
  tsconfig: '../../tsconfig.json',
  output: {
    dir: 'dist',
    cleanDir: true,
    // Node starts sooner on CommonJS than on ES modules.
    format: 'cjs',
    strict: true,
    dynamicImportInCjs: false,
    entryFileNames: '[name].cjs',
    chunkFileNames: '[name]-[hash].cjs',
    // Pass --no-minify to keep the names, for a profiler.
    minify: !process.argv.includes('--no-minify'),
  },
});
