import { printCount } from '@dxcontainer/format/text';
import { byName, pickFiles, walkEntry } from './files';
import { loadPlayground } from './playground';
import { addShaders, select } from './shaders';
import { report, type Shader, state, update } from './store';
import { run, stopTask } from './worker/client';
import type { Fault } from './worker/faults';
import type { Input } from './worker/tasks/open';

/** Files for each message: enough to hide its cost, and few enough for the views' own tasks to get a turn. */
const batchSize = 32;

/** The most stages that one pipeline has. */
const maxStages = 5;

let opening = new AbortController();

/** Ends all opening of files, and the task that runs. What is open already stays. */
export function stopWork(): void {
  opening.abort();
  opening = new AbortController();
  if (state.isBusy) stopTask();
}

function showFirst(shader: Shader): void {
  select(shader);
  update({
    filter: '',
    page: state.page === 'List' ? 'List' : 'Shader',
    tab: shader.yaml === undefined ? state.tab : 'YAML',
  });
}

/** Opens files of any form, and shows the first while the rest are read. */
export async function openInputs(inputs: Input[], signal = opening.signal): Promise<void> {
  const added: Shader[] = [];
  const failures: Fault[] = [];
  let [done, skipped] = [0, 0];
  update({ notice: undefined });
  while (done < inputs.length && !signal.aborted) {
    const batch = inputs.slice(done, done === 0 ? 1 : done + batchSize);
    if (inputs.length > batchSize) update({ progress: `Read ${done} of ${inputs.length} files` });
    const { value, faults } = await run('openFiles', [batch, inputs.length === 1]);
    failures.push(...(faults ?? value.failures));
    if (faults) break;
    if (value.rootSignature !== undefined) return loadPlayground(value.rootSignature);
    const isFirst = added.length === 0;
    for (const shader of addShaders(value.shaders)) added.push(shader);
    if (isFirst && added.length > 0) showFirst(added[0]);
    skipped += value.skipped;
    done += batch.length;
  }
  update({ progress: undefined, ticked: added.length > 1 && added.length <= maxStages ? added : state.ticked });
  const opened = `Opened ${printCount(added.length, 'shader')}`;
  const outcome = `${opened}${skipped > 0 ? `; ${skipped} of the files held none` : ''}.`;
  if (done < inputs.length)
    report(`Stopped after ${done} of ${printCount(inputs.length, 'file')}. ${outcome}`, failures);
  else if (added.length === 0) report(inputs.length === 1 ? 'Nothing was opened.' : outcome, failures);
  else if (failures.length > 0) report(outcome, failures);
  else if (skipped > 0) update({ notice: { title: outcome } });
}

/** Opens what was dropped or pasted: files, folders, or text. */
export async function openTransfer(transfer: DataTransfer): Promise<void> {
  const text = transfer.getData('text');
  if (transfer.files.length === 0)
    return text ? openInputs([{ name: 'pasted', content: new Blob([text]) }]) : undefined;
  const { signal } = opening;
  const inputs: Input[] = [];
  const failures: Fault[] = [];
  const onFile = (input: Input): void => {
    if (inputs.push(input) % batchSize === 0) update({ progress: `Found ${inputs.length} files` });
  };
  // The items can be read only until the event returns.
  const walks = Array.from(transfer.items, (item) => {
    const [entry, content] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (!entry?.isDirectory) return content && onFile({ name: content.name, content });
    return walkEntry(entry, onFile, signal).catch(({ message }) => failures.push({ file: entry.name, message }));
  });
  await Promise.all(walks);
  await openInputs(inputs.sort(byName), signal);
  if (failures.length > 0) report('Some of a folder could not be read.', failures);
}

export async function openPicked(webkitdirectory = false): Promise<void> {
  await openInputs((await pickFiles({ multiple: true, webkitdirectory })).sort(byName));
}
