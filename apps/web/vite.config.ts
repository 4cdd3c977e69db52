import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { examples } from './build/examples.ts';
import { securityPolicy } from './build/security-policy.ts';

const packages = fileURLToPath(new URL('../../packages', import.meta.url));

/** Only the app's own modules act as they load, so the bundler may drop all else that is never called. */
const rolldownOptions = { treeshake: { moduleSideEffects: (id: string): boolean => id.includes('apps/web/src') } };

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
  build: { target: 'es2023', chunkSizeWarningLimit: 1500, rolldownOptions },
  worker: { format: 'es', rolldownOptions },
});
