import { statSync } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import { RootSignatureVersion } from '@dxcontainer/format';
import { isCIdentifier, openRootSignatures, type RootSignatureOptions } from '@dxcontainer/operations';
import { decodeTextFile } from '@dxcontainer/reader';
import { type Input, type InputKind, UsageError } from '../command';
import { readFile } from './read';

/** The options that say how to read a root signature, as commander names them. */
export interface RootSignatureFlags {
  rsVersion?: keyof typeof RootSignatureVersion;
  macro?: string;
  entry?: string;
  define?: string[];
  include?: string[];
  unchecked?: boolean;
}

/** Root signatures in any form. In a folder, shaders and texts that hold none are passed over. */
export const rootSignatures: InputKind = {
  expectedNames: /\.(rootsig|rts0)$/i,
  open: (bytes, named) => openRootSignatures(bytes, !named),
};

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The options for reading one input. An empty file, or an include that is not found, adds a line to `notices`. */
export function rootSignatureOptions(
  flags: RootSignatureFlags,
  { label, path, bytes }: Pick<Input, 'label' | 'path'> & { bytes?: Uint8Array },
  notices: string[],
): RootSignatureOptions {
  const { rsVersion, macro, entry, define: defines, include = [], unchecked } = flags;
  if (bytes?.length === 0) notices.push('the file is empty, which is a root signature without parameters');
  const texts = new Map<string, string>();
  const readInclude: RootSignatureOptions['readInclude'] = (name, from) => {
    const relative = name.replaceAll('\\', '/');
    const folders = [dirname(from ?? '.'), dirname(path ?? '.'), ...include];
    const file = (isAbsolute(relative) ? [relative] : folders.map((folder) => join(folder, relative))).find(isFile);
    if (file === undefined) return undefined;
    const text = texts.get(file) ?? decodeTextFile(readFile(file));
    texts.set(file, text);
    return { file, text };
  };
  return {
    file: label,
    version: rsVersion && RootSignatureVersion[rsVersion],
    macro,
    entry,
    defines,
    unchecked,
    readInclude,
    onMissingInclude: (name) =>
      notices.push(`went on without the include ${name}, which was not found; -I adds a folder`),
  };
}

/** Refuses a name for `--as-macro` that no macro can have. */
export function checkMacroName(name: string | undefined): void {
  if (name !== undefined && !isCIdentifier(name)) throw new UsageError(`--as-macro takes an identifier, not "${name}"`);
}
