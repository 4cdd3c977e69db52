import type { Edited, StripOptions } from '@dxcontainer/operations';
import { openEdited, pickFiles } from './open';
import { report, type Shader } from './store';
import { run } from './worker/client';
import type { Reply } from './worker/faults';
import type { Input } from './worker/tasks/open';

async function finish(shader: Shader, word: string, reply: Promise<Reply<Edited>>): Promise<void> {
  const { value, faults } = await reply;
  if (faults) return report(`${shader.name} is unchanged.`, faults);
  await openEdited(shader, word, value.container, ['The result is open beside the original.', ...value.notices]);
}

export const signShader = (shader: Shader): Promise<void> =>
  finish(shader, 'signed', run('signShader', [shader.bytes]));

export const stripShader = (shader: Shader, options: StripOptions): Promise<void> =>
  finish(shader, 'stripped', run('stripShader', [shader.bytes, options]));

/** Attaches a root signature, by default from a file that the user picks. */
export async function attachRootSignature(shader: Shader, given?: Input): Promise<void> {
  const input = given ?? (await pickFiles({}))[0];
  if (input) await finish(shader, 'rootsig', run('attachRootSignature', [shader.bytes, input]));
}
