import { DxError } from '@dxcontainer/format';
import { deriveRootSignature } from '@dxcontainer/operations';
import { reflect } from '@dxcontainer/reflect';
import { printRootSignature } from '@dxcontainer/root-signature';
import type { SharedOptions } from '../command';
import { readInputs, withLabel } from '../io/read';
import { checkMacroName } from '../io/root-signatures';
import { shaders } from '../io/shaders';
import { writeResult } from '../io/stream';

export async function run(args: string[], options: SharedOptions & { asMacro?: string }): Promise<number> {
  checkMacroName(options.asMacro);
  const inputs = await readInputs(args, shaders);
  if (inputs.length === 0) throw new DxError('no-input', 'no file there is a shader');
  const signature = deriveRootSignature(inputs.map(({ label, bytes }) => withLabel(label, () => reflect(bytes))));
  writeResult({ output: printRootSignature(signature, options.asMacro) }, options, inputs);
  return 0;
}
