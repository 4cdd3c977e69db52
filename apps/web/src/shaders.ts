import { type Shader, state, update } from './store';
import type { Opened } from './worker/tasks/open';

let lastId = 0;

export function addShaders(opened: Opened[]): Shader[] {
  const added = opened.map((shader) => ({ ...shader, id: ++lastId }));
  update({ shaders: state.shaders.concat(added) });
  return added;
}

export function select(current: Shader | undefined): void {
  update({ current, target: undefined, notice: undefined });
}

/** The shaders that hold every word of the filter. */
export function listedShaders(): Shader[] {
  const words = state.filter.toLowerCase().split(/\s+/);
  return state.shaders.filter(({ keywords }) => words.every((word) => keywords.includes(word)));
}

/** Selects the shader some rows further down the list. */
export function step(rows: number): void {
  const listed = listedShaders();
  const index = listed.indexOf(state.current as Shader) + rows;
  if (listed.length > 0) select(listed[Math.max(0, Math.min(index, listed.length - 1))]);
}

export function toggleTick(shader = state.current): void {
  const others = state.ticked.filter((other) => other !== shader);
  update({ ticked: shader && others.length === state.ticked.length ? [...others, shader] : others });
}

export function closeShaders(closing: Shader[]): void {
  if (closing.some(({ isUnsaved }) => isUnsaved) && !confirm('Discard the YAML edits that were not downloaded?'))
    return;
  const closed = new Set(closing);
  const isKept = (shader: Shader): boolean => !closed.has(shader);
  const shaders = state.shaders.filter(isKept);
  const index = Math.min(state.shaders.indexOf(state.current as Shader), shaders.length - 1);
  update({ shaders, ticked: state.ticked.filter(isKept), filter: shaders.length > 0 ? state.filter : '' });
  if (closed.has(state.current as Shader)) select(shaders[index]);
}
