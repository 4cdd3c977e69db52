import { chmodSync } from 'node:fs';
import { defineConfig } from 'rolldown';

/** A chunk that holds these files, whose paths may be patterns, and all that they import. */
const chunkOf = (name, ...files) => ({
  name,
  test: new RegExp(`(${files.join('|')})\\.ts$`.replaceAll('/', '[\\\\/]')),
});

export default defineConfig({
  input: { dxcontainer: 'src/main.ts', worker: 'src/worker.ts' },
  platform: 'node',
  tsconfig: '../../tsconfig.json',
  // Commander needs this only to run other programs as subcommands, and loading it slows every start by a twentieth.
  resolve: { alias: { 'node:child_process': false } },
  plugins: [{ name: 'executable', writeBundle: () => chmodSync('dist/dxcontainer.cjs', 0o755) }],
  output: {
    dir: 'dist',
    cleanDir: true,
    // Node starts sooner on CommonJS than on ES modules.
    format: 'cjs',
    strict: true,
    dynamicImportInCjs: false,
    entryFileNames: '[name].cjs',
    chunkFileNames: '[name]-[hash].cjs',
    // Each command is a lazy chunk. What most of them share lies in two more, which load sooner than forty small ones.
    codeSplitting: {
      groups: [
        chunkOf(
          'containers',
          'cli/src/(program|commands/sign)',
          '(format|hash)/src/.*',
          'writer/src/parts/psv',
          'reader/src/(stage|parts/[\\w-]+)',
        ),
        chunkOf('programs', 'cli/src/commands/info'),
      ],
    },
    // Pass --no-minify to keep the names, for a profiler.
    minify: !process.argv.includes('--no-minify'),
    charset: 'ascii',
  },
});
