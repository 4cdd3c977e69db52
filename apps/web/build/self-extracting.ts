import { fileURLToPath } from 'node:url';
import { compress } from 'lzma1';
import { build, type Plugin, type Rolldown } from 'vite';

async function withUnpacker(code: string): Promise<string> {
  const { output } = (await build({
    configFile: false,
    logLevel: 'error',
    define: { PACKED: JSON.stringify(Buffer.from(compress(Buffer.from(code), 7)).toString('base64')) },
    build: { write: false, rolldownOptions: { input: fileURLToPath(new URL('unpacker.mjs', import.meta.url)) } },
  })) as Rolldown.RolldownOutput;
  return output[0].code;
}

/** Ships the script packed with LZMA, which is an eighth smaller than gzip makes it, and needs nothing of the host. */
export function selfExtracting(): Plugin {
  return {
    name: 'self-extracting',
    generateBundle: {
      order: 'post',
      async handler(_, bundle) {
        for (const file of Object.values(bundle)) if (file.type === 'chunk') file.code = await withUnpacker(file.code);
      },
    },
  };
}
