import type { Text } from '@codemirror/state';
import { encodeDocument } from './code/document';
import { setFolds } from './code/folds';
import { dispatchTo } from './code/held-text';
import { setFaults } from './code/marks';
import { createEditorState } from './code/setup';
import { openResult } from './edits';
import { containerName, download, resultName } from './save';
import { isEdited } from './shaders';
import { type Draft, type DraftKind, report, type Shader, state, update } from './store';
import { run } from './worker/client';
import type { Reply } from './worker/faults';
import type { SentText } from './worker/sent-text';
import type { Built } from './worker/tasks/built';
import type { YamlChoices } from './worker/tasks/yaml';

/** Milliseconds without a key after which a text is built. */
const typingPause = 150;

/** Whether a draft is the text that its shader was opened from. The shader then changes along with it. */
export const isSourceOf = (shader: Shader, { kind }: Draft): boolean => kind === 'YAML' && shader.yaml !== undefined;

/** The drafts with an edit that the shader's other views do not show. */
export const editedDrafts = (shader: Shader): Draft[] =>
  Object.values(shader.drafts).filter((draft) => !isSourceOf(shader, draft) && isEdited(draft));

function build(shader: Shader, { kind }: Draft, text: Blob, signal?: AbortSignal): Promise<Reply<Built>> {
  return kind === 'YAML'
    ? run('buildYaml', [text, shader.bytes, shader.yamlChoices], signal)
    : run('buildListing', [text, shader.bytes], signal);
}

/** Makes a shader that was opened as YAML into what its text now states. */
async function catchUp(shader: Shader, text: Blob, signal: AbortSignal): Promise<void> {
  const { value, faults } = await run('describeYaml', [shader.name, text, shader.yamlChoices], signal);
  if (faults) return report(`${shader.label} was not built.`, faults);
  Object.assign(shader, value, { isBehind: false });
  // A listing that was only read is of the old bytes.
  if (shader.drafts.Listing && !isEdited(shader.drafts.Listing)) delete shader.drafts.Listing;
  update({ shaders: [...state.shaders] });
}

/** Builds a draft once the typing pauses, whichever view is shown by then, and underlines what is wrong. */
export async function checkDraft(shader: Shader, draft: Draft): Promise<void> {
  draft.checking?.abort();
  draft.checking = new AbortController();
  const { signal } = draft.checking;
  await new Promise((resolve) => setTimeout(resolve, typingPause));
  const text = await encodeDocument(draft.text.state.doc, signal);
  if (signal.aborted) return;
  if (shader.isBehind && isSourceOf(shader, draft)) await catchUp(shader, text, signal);
  draft.reply = await build(shader, draft, text, signal);
  draft.checking = undefined;
  dispatchTo(draft.text, { effects: setFaults.of(draft.reply.faults ?? draft.reply.value.notices) });
  update();
}

function onChange(shader: Shader, draft: Draft): void {
  if (isSourceOf(shader, draft)) shader.isBehind = true;
  checkDraft(shader, draft);
  update({ notice: undefined });
}

export function startDraft(shader: Shader, kind: DraftKind, doc: Text, { folds = [] }: SentText): void {
  const opened = createEditorState(doc, {
    label: kind,
    language: kind === 'YAML' ? 'yaml' : 'listing',
    isEditable: true,
  });
  const draft: Draft = {
    kind,
    text: { state: opened, onEdit: () => onChange(shader, draft) },
    initial: doc,
    saved: doc,
  };
  dispatchTo(draft.text, { effects: setFolds.of(folds) });
  shader.drafts[kind] = draft;
  update();
}

export function chooseForYaml(shader: Shader, draft: Draft, changes: Partial<YamlChoices>): void {
  shader.yamlChoices = { ...shader.yamlChoices, ...changes };
  onChange(shader, draft);
}

/** Builds the text as it is now, since the last check may be older. `use` tells whether the result was delivered. */
async function withResult(
  shader: Shader,
  draft: Draft,
  use: (built: Built, doc: Text) => Promise<boolean>,
): Promise<void> {
  const { doc } = draft.text.state;
  const { value, faults } = await build(shader, draft, await encodeDocument(doc));
  if (faults) return doc === draft.text.state.doc ? report('There is no result.', faults) : undefined;
  if (await use(value, doc)) draft.saved = doc;
  update();
}

export function downloadResult(shader: Shader, draft: Draft): Promise<void> {
  return withResult(shader, draft, async ({ container, isSame }) => {
    download(
      containerName(isSame || isSourceOf(shader, draft) ? shader.name : resultName(shader.name, 'edited')),
      container,
    );
    return true;
  });
}

/** Opens what a draft builds to beside its shader, and shows the diff of the two. */
export function openDraftResult(shader: Shader, draft: Draft): Promise<void> {
  return withResult(shader, draft, async (built, doc) => {
    const { value, faults } = await openResult(shader, 'edited', { value: built });
    if (faults) {
      report('The result was not opened.', faults);
      return false;
    }
    value.builtFrom = doc;
    if (!isSourceOf(shader, draft)) update({ page: 'Diff', ticked: [shader, value], notice: state.notice });
    return true;
  });
}

export async function saveDraft(shader: Shader, draft: Draft): Promise<void> {
  const { doc } = draft.text.state;
  const name = editedDrafts(shader).includes(draft) ? resultName(shader.name, 'edited') : shader.name;
  const extension = draft.kind === 'YAML' ? 'yaml' : shader.summary.format === 'dxbc' ? 'asm' : 'll';
  download(`${name}.${extension}`, await encodeDocument(doc));
  draft.saved = doc;
  update();
}

/** Goes back to the text before any edit. Undo in the editor brings the edit back. */
export function discardEdit({ text, initial }: Draft): void {
  dispatchTo(text, { changes: { from: 0, to: text.state.doc.length, insert: initial } });
}
