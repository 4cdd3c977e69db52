import { rolldown } from 'rolldown';
import { groupByUse } from './groups.mjs';
import { link } from './link.mjs';

// Pass --readable to keep names and layout, for a profiler or a debugger.
const readable = process.argv.includes('--readable');

const build = await rolldown({
  input: 'src/main.ts',
  platform: 'node',
  tsconfig: '../../tsconfig.json',
  preserveEntrySignatures: 'allow-extension',
});

async function chunksOf(splitting) {
  const { output } = await build.generate({
    format: 'cjs',
    strict: true,
    exports: 'named',
    esModule: false,
    generatedCode: { symbols: false },
    comments: { annotation: false },
    dynamicImportInCjs: false,
    minify: !readable,
    ...splitting,
  });
  return output;
}

const groupOf = groupByUse(await chunksOf({ preserveModules: true }));
const codeSplitting = {
  includeDependenciesRecursively: false,
  groups: [{ debugName: 'uses', name: (id) => groupOf.get(id) }],
};
link(await chunksOf({ codeSplitting, minifyInternalExports: !readable }));
