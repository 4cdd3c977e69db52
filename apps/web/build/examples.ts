import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Plugin } from 'vite';

const names = ['lit-mesh.ps60', 'meshlets.ms', 'raytracing.lib63', 'linkage.vs', 'linkage.bad-reordered'];

const id = 'virtual:examples';

/** Packs the example shaders into one module. They are compressed together, since they share most of their bitcode. */
export function examples(): Plugin {
  return {
    name: 'examples',
    resolveId: (source) => (source === id ? `\0${id}` : undefined),
    load(source) {
      if (source !== `\0${id}`) return undefined;
      const files = names.map((name) => readFileSync(new URL(`../../../fixtures/dxc/${name}.dxil`, import.meta.url)));
      const packed = gzipSync(Buffer.concat(files), { level: 9 }).toString('base64');
      const sizes = names.map((name, index) => [`${name}.dxil`, files[index].length]);
      return `export const packed = '${packed}', sizes = ${JSON.stringify(sizes)};`;
    },
  };
}
