import { type Edited, loadPartContent, type StripOptions, setPart, sign, strip } from '@dxcontainer/operations';
import { bytesOf, type Input } from './open';

export function signShader(bytes: Uint8Array): Edited {
  return { container: sign(bytes), notices: [] };
}

export function stripShader(bytes: Uint8Array, options: StripOptions): Edited {
  const { container, notices, removed } = strip(bytes, options);
  return { container, notices: [`removed ${removed.join(', ') || 'nothing'}`, ...notices] };
}

/** Attaches a root signature in any form, if it fits the shader. */
export async function attachRootSignature(bytes: Uint8Array, input: Input): Promise<Edited> {
  return setPart(bytes, 'RTS0', loadPartContent('RTS0', await bytesOf(input)));
}
