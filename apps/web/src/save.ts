import { report, update } from './store';

/** The last piece of a path, in either system's spelling. */
export const baseName = (path: string): string => path.replace(/^.*[/\\]/s, '');

/** A container that came out of a header, a PDB or a paste is not saved under that file's extension. */
export const containerName = (name: string): string => (/\.(dxil|dxbc|cso|bin|bc)$/i.test(name) ? name : `${name}.cso`);

export function download(name: string, content: Uint8Array | string): void {
  const href = URL.createObjectURL(new Blob([content as BlobPart], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: baseName(name) }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export async function copy(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    update({ notice: { lines: ['Copied.'] } });
  } catch {
    report('The browser refused to copy. Select the text and press Ctrl+C.', []);
  }
}
