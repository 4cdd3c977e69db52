/** The last piece of a path, in either system's spelling. */
export const baseName = (path: string): string => path.replace(/^.*[/\\]/s, '');

const containerExtension = /(\.(dxil|dxbc|cso|bin|bc))?$/i;

/** A container that came out of a header, a PDB or a paste is not saved under that file's extension. */
export const containerName = (name: string): string => name.replace(containerExtension, (found) => found || '.cso');

/** The name of an edit's result: the original's, with a word for the edit before the extension. */
export const resultName = (name: string, word: string): string =>
  name.replace(containerExtension, (found) => `.${word}${found}`);

export function download(name: string, content: Uint8Array | Blob | string): void {
  const href = URL.createObjectURL(new Blob([content as BlobPart], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: baseName(name) }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
