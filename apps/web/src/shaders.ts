import { filtered } from './filter';
import { type Draft, type Shader, state, update } from './store';
import type { Opened } from './worker/tasks/open';

let lastId = 0;

/** Adds shaders to the list: after the one that they were made from, or else at its end. */
export function addShaders(opened: Opened[], original?: Shader): Shader[] {
  const labels = new Set(state.shaders.map(({ label }) => label));
  const added = opened.map((shader): Shader => {
    let label = shader.name;
    for (let number = 2; labels.has(label); number++) label = `${shader.name} (${number})`;
    labels.add(label);
    const isUnsaved = original !== undefined;
    return {
      ...shader,
      id: ++lastId,
      label,
      original,
      isUnsaved,
      drafts: {},
      yamlChoices: { signs: true },
      picked: {},
    };
  });
  const at = state.shaders.indexOf(original as Shader) + 1 || state.shaders.length;
  update({ shaders: state.shaders.toSpliced(at, 0, ...added) });
  return added;
}

/** Shows another shader. Texts that were only read are let go, or walking through a folder would keep them all. */
export function select(current: Shader | undefined): void {
  const drafts = (current !== state.current && state.current?.drafts) || {};
  for (const { kind, text, initial, checking } of Object.values(drafts)) {
    if (text.state.doc !== initial || (kind === 'YAML' && state.current?.yaml)) continue;
    checking?.abort();
    delete drafts[kind];
  }
  update({ current });
}

/** The shader that is highlighted in the list. There is none while the filter hides the current one. */
export function highlightedShader(): Shader | undefined {
  return filtered().listed.find((shader) => shader === state.current);
}

/** Selects the shader some rows further down the list. */
export function step(rows: number): void {
  const { listed } = filtered();
  const index = listed.indexOf(state.current as Shader) + rows;
  if (listed.length > 0) select(listed[Math.max(0, Math.min(index, listed.length - 1))]);
}

export function toggleTick(shader = highlightedShader()): void {
  const others = state.ticked.filter((other) => other !== shader);
  update({ ticked: shader && others.length === state.ticked.length ? [...others, shader] : others });
}

export const isEdited = ({ text, initial }: Draft): boolean => !text.state.doc.eq(initial);

/** Whether closing a shader would lose work: a result or an edited text that was never downloaded. */
export const hasUnsavedWork = ({ isUnsaved, drafts }: Shader): boolean =>
  isUnsaved || Object.values(drafts).some((draft) => isEdited(draft) && !draft.text.state.doc.eq(draft.saved));

export function closeShaders(closing: Shader[]): void {
  const unsaved = closing.filter(hasUnsavedWork).map(({ label }) => label);
  if (unsaved.length > 0 && !confirm(`These edits were never downloaded. Discard them?\n\n${unsaved.join('\n')}`))
    return;
  const closed = new Set(closing);
  const isKept = (shader: Shader): boolean => !closed.has(shader);
  const index = filtered().listed.indexOf(state.current as Shader);
  update({ shaders: state.shaders.filter(isKept), ticked: state.ticked.filter(isKept) });
  if (filtered().listed.length === 0) update({ filter: '' });
  const { listed } = filtered();
  if (closed.has(state.current as Shader)) select(listed[Math.max(0, Math.min(index, listed.length - 1))]);
}
