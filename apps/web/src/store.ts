import type { Text } from '@codemirror/state';
import type { CodeLanguage } from '@dxcontainer/codegen';
import type { HeldText } from './code/held-text';
import type { Fault, Reply } from './worker/faults';
import type { Built } from './worker/tasks/built';
import type { Opened } from './worker/tasks/open';
import type { YamlChoices } from './worker/tasks/yaml';

export const pages = ['Shader', 'List', 'Pipeline', 'Diff', 'Playground'] as const;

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

/** The views that are editors. */
export type DraftKind = 'Listing' | 'YAML';

/** A shader's listing or YAML, as the user has it in the editor. */
export interface Draft {
  kind: DraftKind;
  text: HeldText;
  /** The text before any edit. */
  initial: Text;
  /** The text that was last downloaded, or opened as a result. */
  saved: Text;
  /** What the latest text that was checked builds to. */
  reply?: Reply<Built>;
  /** Is there while `reply` is older than the text, and ends the check. */
  checking?: AbortController;
}

/** An open shader. An edit opens its result beside it. Only one that was opened as YAML changes, along with its text. */
export interface Shader extends Opened {
  id: number;
  /** Its name, with a number if another open shader has that name too. */
  label: string;
  /** The shader that it was made from by an edit. */
  original?: Shader;
  /** The text that it was built from, if the edit was made in an editor. */
  builtFrom?: Text;
  /** Whether it is the result of an edit, and was not yet downloaded. */
  isUnsaved?: boolean;
  /** Whether it was opened as YAML, and its text has changed since its bytes were built. */
  isBehind?: boolean;
  drafts: Partial<Record<DraftKind, Draft>>;
  yamlChoices: YamlChoices;
  /** What is picked in each view, by name: a resource, a buffer, a root signature or a file. */
  picked: Partial<Record<Tab, string>>;
}

/** A value that an edit asks the user for. */
export interface Question {
  title: string;
  hint: string;
  value: string;
  /** Makes the edit, and gives the reasons if it is refused. */
  submit(value: string): Promise<Fault[] | undefined>;
}

interface State {
  shaders: Shader[];
  current?: Shader;
  /** Those that the pipeline check and the diff take, in the order in which they were ticked. */
  ticked: Shader[];
  filter: string;
  /** The column that the table of shaders is sorted by, after a minus sign for falling order. */
  sort: string;
  page: (typeof pages)[number];
  tab: Tab;
  /** The byte that a link into the hex view points at. */
  offset?: number;
  language: CodeLanguage;
  /** Whether the listing is shown as the compiler prints it, and not in the exact form that can be edited. */
  showsCompilerListing?: boolean;
  notice?: { title: string; items?: readonly Fault[]; isError?: boolean };
  question?: Question;
  /** How far the opening of many files has come. */
  progress?: string;
  isBusy?: boolean;
}

export const state: Readonly<State> = {
  shaders: [],
  ticked: [],
  filter: '',
  sort: 'name',
  page: 'Shader',
  tab: 'Overview',
  language: 'c',
};

let listener: (() => void) | undefined;

export function subscribe(onChange: () => void): void {
  listener = onChange;
}

/** Changes the state, and draws the page again. A notice is about what was on screen, so it goes when that does. */
export function update(changes: Partial<State> = {}): void {
  const { page, tab, current } = state;
  Object.assign(state, changes);
  const hasMoved = page !== state.page || tab !== state.tab || current !== state.current;
  if (hasMoved) Object.assign(state, { notice: changes.notice, offset: changes.offset });
  listener?.();
}

/** Picks something by name in one of a shader's views, and shows it. */
export function showPicked(shader: Shader, tab: Tab, name: string): void {
  shader.picked[tab] = name;
  update({ page: 'Shader', current: shader, tab });
}

export const showTab = (tab: Tab): void => update({ page: 'Shader', tab });

export const showByte = (offset: number): void => update({ page: 'Shader', tab: 'Hex', offset });

/** Says that something failed. */
export function report(title: string, items?: readonly Fault[]): void {
  update({ notice: { title, items, isError: true } });
}
