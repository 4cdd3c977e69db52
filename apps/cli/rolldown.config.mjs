import { defineConfig } from 'rolldown';

export default defineConfig({
  input: { dxcontainer: 'src/main.ts', worker: 'src/worker.ts' },
  platform: 'node',
  // Commander needs this only to run other programs as subcommands, and loading it slows every start by a twentieth.
  resolve: { alias: { 'node:child_process': false } },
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
    // What `info` needs, nearly every command needs, and one file loads sooner than forty small ones.
    codeSplitting: { groups: [{ name: 'core', test: /cli[\\/]src[\\/](program|commands[\\/]info)\.ts$/ }] },
    // Node reads and compiles a file sooner when all of it is ASCII.
    charset: 'ascii',
    // Pass --no-minify to keep the names, for a profiler.
    minify: !process.argv.includes('--no-minify'),
  },
});
