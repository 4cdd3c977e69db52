import type { EditorState } from '@codemirror/state';
import type { Opened } from './worker/tasks/open';

/** An open shader. Its bytes never change: an edit opens its result beside it. */
export interface Shader extends Opened {
  id: number;
  /** The YAML editor's text and history, which outlive the view. */
  draft?: EditorState;
  /** Whether the draft has changes that were not yet downloaded. */
  isUnsaved?: boolean;
}

export const pages = ['Shader', 'Pipeline', 'Diff', 'Playground'] as const;

export const tabs = [
  'Overview',
  'Bindings',
  'Signatures',
  'Buffers',
  'Root signature',
  'Listing',
  'Sources',
  'JSON',
  'Hex',
  'YAML',
] as const;

export type Tab = (typeof tabs)[number];

interface State {
  shaders: Shader[];
  current?: Shader;
  /** Those that the pipeline check and the diff take, in the order in which they were ticked. */
  ticked: Shader[];
  filter: string;
  page: (typeof pages)[number];
  tab: Tab;
  /** What a link points at in the tab: a byte's offset, or a resource's name. */
  target?: number | string;
  notice?: { lines: string[]; isError?: boolean };
  isBusy?: boolean;
}

export const state: Readonly<State> = { shaders: [], ticked: [], filter: '', page: 'Shader', tab: 'Overview' };

let listener: (() => void) | undefined;

export function subscribe(onChange: () => void): void {
  listener = onChange;
}

export function update(changes: Partial<State>): void {
  Object.assign(state, changes);
  listener?.();
}

export function showTab(tab: Tab, target?: number | string): void {
  update({ page: 'Shader', tab, target, notice: undefined });
}

/** Says that something failed, until the next action or Escape. */
export function report(what: string, faults: { message: string; line?: number }[]): void {
  const lines = faults.map(({ message, line }) => (line === undefined ? message : `line ${line}: ${message}`));
  update({ notice: { lines: [what, ...lines], isError: true } });
}
