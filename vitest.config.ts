import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const packages = fileURLToPath(new URL('packages', import.meta.url));

const project = (name: string, include: string[], testTimeout: number) => ({
  extends: true as const,
  test: { name, include, testTimeout, hookTimeout: testTimeout },
});

export default defineConfig({
  // Tests run on the sources, so a change needs no build.
  resolve: { alias: [{ find: /^@dxcontainer\/([\w-]+)(\/\w+)?$/, replacement: `${packages}/$1/src$2/index.ts` }] },
  test: {
    isolate: false,
    projects: [
      project('unit', ['{packages,apps}/*/test/**/*.test.ts', 'tests/**/*.test.ts'], 60_000),
      project('conformance', ['conformance/**/*.test.ts'], 600_000),
      project('dxc', ['conformance/dxc/*.dxc.ts'], 1_800_000),
      project('windows', ['conformance/windows/*.wine.ts'], 600_000),
    ],
  },
});
