import { openInputs } from './open';
import { showTab, update } from './store';
import { rehearse } from './worker/client';
import type { Input } from './worker/tasks/open';

/** Each example's files start with its key. */
export const examples = {
  'lit-mesh': ['A pixel shader', 'Constant buffers, textures and a root signature'],
  meshlets: ['A mesh shader', 'Vertex and primitive outputs, and a payload'],
  raytracing: ['A ray tracing library', 'Exports, hit groups and root signature subobjects'],
  linkage: ['A broken pipeline', 'Why creating it fails with E_INVALIDARG'],
};

async function unpack(key: string): Promise<Input[]> {
  const { packed, sizes } = await import('virtual:examples');
  const gzip = new Blob([Uint8Array.from(atob(packed), (character) => character.charCodeAt(0))]);
  const all = new Uint8Array(
    await new Response(gzip.stream().pipeThrough(new DecompressionStream('gzip'))).arrayBuffer(),
  );
  let end = 0;
  return sizes.flatMap(([name, size]) => {
    end += size;
    return name.startsWith(key) ? [{ name, content: all.slice(end - size, end) }] : [];
  });
}

export async function openExample(key: string): Promise<void> {
  showTab('Overview');
  await openInputs(await unpack(key));
  if (key === 'linkage') update({ page: 'Pipeline' });
}

/** Has the worker compile its readers while the user is still looking for a file. */
export async function warmUp(): Promise<void> {
  rehearse('openFiles', [await unpack('lit-mesh'), false]);
}
