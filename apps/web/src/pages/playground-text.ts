import type { EditorState } from '@codemirror/state';

import { createEditorState } from '../code/setup';
import { report, type Shader, update } from '../store';
import { run } from '../worker/client';

export const versions = ['1.0', '1.1', '1.2'];

const starter = `RootFlags(ALLOW_INPUT_ASSEMBLER_INPUT_LAYOUT),
CBV(b0),
RootConstants(num32BitConstants = 8, b1),
DescriptorTable(
  SRV(t0, numDescriptors = 4),
  UAV(u0),
  visibility = SHADER_VISIBILITY_PIXEL
),
StaticSampler(s0, filter = FILTER_MIN_MAG_MIP_LINEAR)
`;

/** Safari refuses more than a hundred changes of the address in ten seconds. */
const addressDelay = 200;

function createState(text: string): EditorState {
  const onEdit = (editor: EditorState): void => changePlayground({ editor });
  return createEditorState(text, { label: 'Root signature', style: 'code', wraps: true, onEdit });
}

/** What outlives the playground's view. `loads` counts the texts that came from outside the editor. */
export const playground = { editor: createState(starter), version: '1.1', loads: 0 };

let timer = 0;

/** Puts the playground in the address's fragment, which no request carries, and returns the address. */
export function writeAddress(): string {
  const fields = new URLSearchParams({ version: playground.version, rootsig: playground.editor.doc.toString() });
  history.replaceState(null, '', `#${fields}`);
  return location.href;
}

export function changePlayground(changes: Partial<typeof playground>): void {
  Object.assign(playground, changes);
  clearTimeout(timer);
  timer = window.setTimeout(writeAddress, addressDelay);
  update({ page: 'Playground' });
}

/** Shows a text in the playground. Undo brings back the one before. */
export function loadPlayground(text: string, version = /version (1\.[012])\s/.exec(text)?.[1] ?? '1.1'): void {
  const { editor, loads } = playground;
  const replaced = editor.update({ changes: { from: 0, to: editor.doc.length, insert: text } }).state;
  changePlayground({ editor: replaced, version, loads: loads + 1 });
}

export function readAddress(): void {
  const fields = new URLSearchParams(location.hash.slice(1));
  const text = fields.get('rootsig');
  if (text !== null)
    loadPlayground(
      text,
      versions.find((version) => version === fields.get('version')),
    );
}

export async function derivePlayground(shaders: Shader[]): Promise<void> {
  const { value, faults } = await run('deriveText', [shaders.map(({ bytes }) => bytes)]);
  if (faults) report('No root signature was derived.', faults);
  else loadPlayground(value);
}
