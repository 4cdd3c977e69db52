import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { posix } from 'node:path';
import { rolldown } from 'rolldown';

// Pass --readable to keep names and layout, for a profiler or a debugger.
const readable = process.argv.includes('--readable');

const build = await rolldown({ input: 'src/main.ts', platform: 'node', tsconfig: '../../tsconfig.json' });
const { output } = await build.generate({
  format: 'cjs',
  strict: true,
  exports: 'named',
  esModule: false,
  generatedCode: { symbols: false },
  comments: { annotation: false },
  preserveModules: true,
  dynamicImportInCjs: false,
  minify: !readable,
});

// The entry comes first.
const indices = new Map(output.map(({ fileName }, index) => [fileName, index]));
const sources = output.map(({ fileName, code }) => {
  const linked = code.replace(
    /\brequire\("(\.[^"]+)"\)/g,
    (_, target) => `require(${indices.get(posix.join(fileName, '..', target))})`,
  );
  return readable ? `${linked}\n//# sourceURL=${fileName}` : linked;
});
// Node reads a file that is all ASCII faster.
const table = JSON.stringify(sources, null, 1).replace(
  /[\u0080-\uffff]/g,
  (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
);
const loader = readFileSync('build/loader.cjs', 'utf8').replace('MODULE_SOURCES', () => table);
mkdirSync('dist', { recursive: true });
writeFileSync('dist/dxcontainer.cjs', `#!/usr/bin/env node\n${loader}`, { mode: 0o755 });
