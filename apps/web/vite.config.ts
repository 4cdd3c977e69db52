import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { examples } from './build/examples.ts';
import { securityPolicy } from './build/security-policy.ts';

const packages = fileURLToPath(new URL('../../packages', import.meta.url));

/** Lets the bundler drop libraries that are imported and never called, such as CodeMirror's parser. */
const treeshake = { moduleSideEffects: (id: string): boolean => !id.includes('node_modules') };

export default defineConfig({
  base: './',
  plugins: [examples(), securityPolicy()],
  resolve: {
    alias: [
      { find: /^@dxcontainer\/([\w-]+)(\/\w+)?$/, replacement: `${packages}/$1/src$2/index.ts` },
      // The same function, on the browser's own decoders.
      { find: '@exodus/bytes/encoding-lite.js', replacement: '@exodus/bytes/encoding-browser.js' },
    ],
  },
  // The worker, which holds the packages, is one large chunk. It loads after the first screen.
  build: { target: 'es2023', chunkSizeWarningLimit: 1500, rolldownOptions: { treeshake } },
  worker: { rolldownOptions: { treeshake } },
});
