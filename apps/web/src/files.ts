import type { Input } from './worker/tasks/open';

export const byName = (left: Input, right: Input): number => (left.name < right.name ? -1 : 1);

/** Passes on each file under a dropped entry, until the signal aborts. */
export async function walkEntry(
  entry: FileSystemEntry,
  onFile: (input: Input) => void,
  signal: AbortSignal,
): Promise<void> {
  if (entry.isFile) {
    const content = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    return onFile({ name: entry.fullPath.slice(1), content });
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  // A reader gives a folder's entries a hundred at a time.
  while (!signal.aborted) {
    const entries = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (entries.length === 0) return;
    // Asking for all files at once would have their answers hold up the page.
    for (let start = 0; start < entries.length; start += 8) {
      await Promise.all(entries.slice(start, start + 8).map((inner) => walkEntry(inner, onFile, signal)));
    }
  }
}

/** Shows the browser's picker. */
export function pickFiles(options: { multiple?: boolean; webkitdirectory?: boolean }): Promise<Input[]> {
  const input = Object.assign(document.createElement('input'), { type: 'file', ...options });
  return new Promise((resolve) => {
    input.onchange = () =>
      resolve(Array.from(input.files ?? [], (file) => ({ name: file.webkitRelativePath || file.name, content: file })));
    input.click();
  });
}
