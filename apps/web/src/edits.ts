import type { StripOptions } from '@dxcontainer/operations';
import { pickFiles } from './files';
import { loadPlayground } from './playground';
import { resultName } from './save';
import { addShaders, select } from './shaders';
import { type Question, report, type Shader, state, update } from './store';
import { run } from './worker/client';
import type { Fault, Reply } from './worker/faults';
import type { Result } from './worker/tasks/built';
import type { Input } from './worker/tasks/open';
import type { Element } from './worker/tasks/signatures';

/** Opens an edit's result beside its original, under a name that holds `word`. */
export async function openResult(original: Shader, word: string, edit: Reply<Result>): Promise<Reply<Shader>> {
  if (edit.faults) return edit;
  const { container, notices } = edit.value;
  const { value, faults } = await run('describeShader', [resultName(original.name, word), container]);
  if (faults) return { faults };
  const [result] = addShaders([value], original);
  result.picked = { ...original.picked };
  select(result);
  update({ filter: '', notice: { title: `${result.label} is open beside the original.`, items: notices } });
  return { value: result };
}

/** Opens a result, or says why there is none. */
async function finish(shader: Shader, word: string, edit: Promise<Reply<Result>>): Promise<Shader | undefined> {
  const { value, faults } = await openResult(shader, word, await edit);
  if (faults) report(`${shader.label} is unchanged.`, faults);
  return value;
}

export const signShader = (shader: Shader): Promise<unknown> =>
  finish(shader, 'signed', run('signShader', [shader.bytes]));

/** Derives again the parts that follow from the code. */
export const assembleShader = (shader: Shader): Promise<unknown> =>
  finish(shader, 'assembled', run('assembleShader', [shader.bytes]));

export const stripShader = (shader: Shader, word: string, options: StripOptions): Promise<unknown> =>
  finish(shader, word, run('stripShader', [shader.bytes, options]));

/** In the ticked shaders, the result of an edit takes its original's place. */
function tickInstead(original: Shader, result: Shader | undefined): void {
  if (result) update({ ticked: state.ticked.map((shader) => (shader === original ? result : shader)) });
}

export async function signTicked(shader: Shader): Promise<void> {
  tickInstead(shader, await finish(shader, 'signed', run('signShader', [shader.bytes])));
}

/** Repacks a ticked shader's inputs to where the stage before puts its outputs. */
export async function linkShader(shader: Shader, previous: Shader): Promise<void> {
  tickInstead(shader, await finish(shader, 'linked', run('remapShader', [shader.bytes, { linkTo: previous.bytes }])));
}

/** Asks for a value, makes an edit with it, and opens the result. */
function ask(
  shader: Shader,
  word: string,
  question: Omit<Question, 'submit'>,
  edit: (value: string) => Promise<Reply<Result>>,
): void {
  const submit = async (value: string): Promise<Fault[] | undefined> =>
    (await openResult(shader, word, await edit(value))).faults;
  update({ question: { ...question, submit } });
}

/** `from` is the resource as `remap` takes it: by its name, or else by its register. */
export function askForRegister(shader: Shader, from: string, value: string): void {
  const question = { title: `Move ${from} to`, hint: 'A register, such as t3 or t3,space1.', value };
  ask(shader, 'remapped', question, (to) => run('remapShader', [shader.bytes, { bind: [`${from}=${to}`] }]));
}

/** The rows of an array or a matrix can only be renamed together, which a new name without an index does. */
export function askForSemantic(shader: Shader, side: 'input' | 'output', { name, semantic }: Element): void {
  const hint = `A name with an index, such as UV2, renames this one. One without renames every ${semantic}, and each keeps its index.`;
  ask(shader, 'renamed', { title: `Rename the ${side} ${name} to`, hint, value: name }, (to) =>
    run('remapShader', [shader.bytes, { [side]: [`${/\d$/.test(to) ? name : semantic}=${to}`] }]),
  );
}

/** `member` is its whole path, such as `Lights.light[2].colour`. */
export function askForConstant(shader: Shader, member: string, type: string): void {
  const hint = `A ${type}, with commas between its numbers. The shader will use this value, and no longer read the member.`;
  ask(shader, 'specialized', { title: `Set ${member} to`, hint, value: '' }, (value) =>
    run('specializeShader', [shader.bytes, `${member}=${value}`]),
  );
}

/** Attaches a root signature to each shader, until one refuses it. */
export async function attachRootSignature(shaders: Shader[], input: Input): Promise<void> {
  for (const shader of shaders) {
    const result = await finish(shader, 'rootsig', run('attachRootSignature', [shader.bytes, input]));
    if (result === undefined) return;
    if (shaders.length > 1) tickInstead(shader, result);
  }
}

/** Attaches the root signature of a file that the user picks. A text that needs a choice goes to the playground. */
export async function attachPicked(shader: Shader): Promise<void> {
  const [input] = await pickFiles({});
  if (input === undefined) return;
  const edit = await run('attachRootSignature', [shader.bytes, input]);
  const needsChoice = edit.faults?.some(({ code }) => code === 'rootsig-ambiguous' || code === 'rootsig-needs-target');
  const text = needsChoice ? (await run('openFiles', [[input], true])).value?.rootSignature : undefined;
  if (text === undefined) return void (await finish(shader, 'rootsig', Promise.resolve(edit)));
  loadPlayground(text, 'current');
  update({
    notice: { title: `${input.name} needs a choice of definition or profile. Check it here, then attach it.` },
  });
}
