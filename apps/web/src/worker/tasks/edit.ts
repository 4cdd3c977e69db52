import {
  assemble,
  createPartLoader,
  type RemapRequests,
  remap,
  type StripOptions,
  setPart,
  sign,
  specialize,
  strip,
} from '@dxcontainer/operations';
import type { Result } from './built';
import { bytesOf, type Input } from './open';

export function signShader(bytes: Uint8Array): Result {
  return { container: sign(bytes), notices: [] };
}

export function stripShader(bytes: Uint8Array, options: StripOptions): Result {
  const { container, notices, removed } = strip(bytes, options);
  return {
    container,
    notices: [{ severity: 'note', message: `removed ${removed.join(', ') || 'no part'}` }, ...notices],
  };
}

/** Attaches a root signature in any form, if it fits the shader. */
export async function attachRootSignature(bytes: Uint8Array, input: Input): Promise<Result> {
  return setPart(bytes, 'RTS0', createPartLoader('RTS0', await bytesOf(input))(bytes));
}

export const assembleShader = (bytes: Uint8Array): Result => assemble(bytes);

export const remapShader = (bytes: Uint8Array, requests: RemapRequests): Result => remap(bytes, requests);

export const specializeShader = (bytes: Uint8Array, setting: string): Result => specialize(bytes, [setting]);
