import { Text } from '@codemirror/state';

const chunkBytes = 2 ** 19;

/** Lets the browser paint and take input. */
export const yieldToBrowser = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

/** Makes the editor's document from UTF-8, a little at a time. It gives up when the signal aborts. */
export async function decodeDocument(bytes: Uint8Array, signal: AbortSignal): Promise<Text | undefined> {
  const decoder = new TextDecoder();
  let document = Text.empty;
  for (let start = 0, end = 0; start < bytes.length; start = end) {
    if (start > 0) await yieldToBrowser();
    if (signal.aborted) return undefined;
    end = bytes.indexOf(10, start + chunkBytes) + 1 || bytes.length;
    document = document.append(Text.of(decoder.decode(bytes.subarray(start, end)).split(/\r\n?|\n/)));
  }
  return document;
}

/** A document as a file, made a little at a time. A blob goes to the worker without a copy. Aborting cuts it short. */
export async function encodeDocument(doc: Text, signal?: AbortSignal): Promise<Blob> {
  const chunks: Blob[] = [];
  for (let start = 0, end = 0; start < doc.length && !signal?.aborted; start = end) {
    if (start > 0) await yieldToBrowser();
    end = doc.lineAt(Math.min(start + chunkBytes, doc.length)).to;
    chunks.push(new Blob([doc.sliceString(start, end)]));
  }
  return new Blob(chunks);
}
