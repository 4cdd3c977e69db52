import { dispatchTo, type HeldText } from './code/held-text';
import { createEditorState } from './code/setup';
import { report, type Shader, state, update } from './store';
import { run } from './worker/client';
import type { TextChoices } from './worker/tasks/root-signature';

export const versions = ['1.0', '1.1', '1.2'];

export const outputs = ['Diagram', 'Metadata', 'Bytes'] as const;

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

const choiceNames = ['name', 'version', 'target', 'defines'] as const;

/** The playground's part of the store. */
interface Playground {
  text: HeldText;
  /** Only what the user has picked. The address holds these beside the text. */
  choices: TextChoices;
  /** Which shaders the root signature is checked against. */
  scope: 'current' | 'ticked';
  output: (typeof outputs)[number];
}

export const playground: Readonly<Playground> = {
  text: {
    state: createEditorState(starter, { label: 'Root signature', language: 'code', wraps: true, isEditable: true }),
    onEdit: () => changePlayground({}),
  },
  choices: {},
  scope: 'current',
  output: 'Diagram',
};

let timer = 0;

/** Puts the playground in the address's fragment, which no request carries, and returns the address. */
export function writeAddress(): string {
  const fields = Object.entries({ ...playground.choices, rootsig: playground.text.state.doc.toString() });
  history.replaceState(null, '', `#${new URLSearchParams(fields.filter(([, value]) => value !== undefined))}`);
  return location.href;
}

export function changePlayground(changes: Partial<Playground>): void {
  Object.assign(playground, changes);
  clearTimeout(timer);
  timer = window.setTimeout(writeAddress, addressDelay);
  update({ page: 'Playground', notice: undefined });
}

export const choose = (changes: TextChoices): void =>
  changePlayground({ choices: { ...playground.choices, ...changes } });

/** Shows a text in the playground. Undo brings back the one before. */
export function loadPlayground(insert: string, scope = playground.scope, choices: TextChoices = {}): void {
  dispatchTo(playground.text, { changes: { from: 0, to: playground.text.state.doc.length, insert } });
  changePlayground({ choices, scope });
}

export function readAddress(): void {
  const fields = new URLSearchParams(location.hash.slice(1));
  const text = fields.get('rootsig');
  const choices: TextChoices = Object.fromEntries(choiceNames.map((name) => [name, fields.get(name) ?? undefined]));
  if (!versions.includes(choices.version ?? '')) choices.version = undefined;
  if (text !== null) loadPlayground(text, playground.scope, choices);
}

/** The shaders in a scope. A file without a program, such as a root signature, has nothing to check. */
export function shadersIn(scope: Playground['scope']): Shader[] {
  const shaders = scope === 'ticked' && state.ticked.length > 0 ? state.ticked : [state.current ?? []].flat();
  return shaders.filter(({ summary }) => summary.kind === 'shader' || summary.problems.length > 0);
}

export async function derivePlayground(scope: Playground['scope']): Promise<void> {
  const { value, faults } = await run('deriveText', [shadersIn(scope).map(({ bytes }) => bytes)]);
  if (faults) report('No root signature was derived.', faults);
  else loadPlayground(value, scope);
}
