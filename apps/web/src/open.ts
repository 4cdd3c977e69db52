import { loadPlayground } from './pages/playground-text';
import { addShaders, select } from './shaders';
import { report, type Shader, state, update } from './store';
import { run } from './worker/client';
import type { Input } from './worker/tasks/open';

/** Files for each message: enough to hide its cost, and few enough for the views' own tasks to get a turn. */
const batchSize = 32;

/** The most stages that one pipeline has. */
const maxStages = 5;

function showFirst(shader: Shader): void {
  select(shader);
  update({ filter: '', page: 'Shader', tab: shader.yaml === undefined ? state.tab : 'YAML' });
}

/** Opens files of any form, and shows the first while the rest are read. */
export async function openInputs(inputs: Input[]): Promise<void> {
  const added: Shader[] = [];
  const failures: { message: string }[] = [];
  let skipped = 0;
  update({ notice: undefined });
  for (let start = 0, end = 1; start < inputs.length; start = end, end += batchSize) {
    const { value, faults } = await run('openFiles', [inputs.slice(start, end), inputs.length === 1]);
    if (faults) return report('The files were not all opened.', faults);
    if (value.rootSignature !== undefined) return loadPlayground(value.rootSignature);
    const isFirst = added.length === 0;
    for (const shader of addShaders(value.shaders)) added.push(shader);
    if (isFirst && added.length > 0) showFirst(added[0]);
    failures.push(...value.failures);
    skipped += value.skipped;
  }
  if (added.length > 1 && added.length <= maxStages) update({ ticked: added });
  const outcome = `Opened ${added.length}${skipped > 0 ? `; ${skipped} of the files held no shader` : ''}.`;
  if (failures.length > 0 || added.length === 0)
    report(inputs.length === 1 ? 'Nothing was opened.' : outcome, failures);
  else if (skipped > 0) update({ notice: { lines: [outcome] } });
}

/** Opens the result of an edit under its original's name, with a word before the extension. */
export async function openEdited(original: Shader, word: string, bytes: Uint8Array, lines: string[]): Promise<void> {
  await openInputs([{ name: original.name.replace(/(\.\w+)?$/, `.${word}$1`), content: bytes }]);
  update({ notice: { lines } });
}

const byName = (left: Input, right: Input): number => (left.name < right.name ? -1 : 1);

async function listEntry(entry: FileSystemEntry): Promise<Input[]> {
  if (entry.isFile) {
    const content = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    return [{ name: entry.fullPath.slice(1), content }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: Input[][] = [];
  // A reader gives a folder's entries a hundred at a time.
  for (;;) {
    const entries = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (entries.length === 0) return found.flat();
    // Asking for all files at once would have their answers hold up the page.
    for (let start = 0; start < entries.length; start += 8) {
      found.push(...(await Promise.all(entries.slice(start, start + 8).map(listEntry))));
    }
  }
}

/** Opens what was dropped or pasted: files, folders, or text. */
export async function openTransfer(transfer: DataTransfer): Promise<void> {
  const text = transfer.getData('text');
  if (transfer.files.length === 0)
    return text ? openInputs([{ name: 'pasted', content: new Blob([text]) }]) : undefined;
  // The items can be read only until the event returns.
  const listed = Array.from(transfer.items, (item): Input[] | Promise<Input[]> => {
    const [entry, content] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (entry?.isDirectory) return listEntry(entry);
    return content ? [{ name: content.name, content }] : [];
  });
  try {
    await openInputs((await Promise.all(listed)).flat().sort(byName));
  } catch (error) {
    report('The folder could not be read.', [error as Error]);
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

export async function openPicked(webkitdirectory = false): Promise<void> {
  await openInputs((await pickFiles({ multiple: true, webkitdirectory })).sort(byName));
}
