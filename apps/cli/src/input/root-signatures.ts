import { dirname, isAbsolute, join } from 'node:path';
import { type Diagnostic, RootSignatureVersion } from '@dxcontainer/format';
import { openRootSignatures, type RootSignatureOptions } from '@dxcontainer/operations';
import { decodeTextFile } from '@dxcontainer/reader';
import type { RootSignatureFlags } from '../options/root-signature';
import { statOf } from './paths';
import { startsShader } from './shaders';
import { readSideFile } from './side-files';
import type { InputKind } from './source';

const isBinary = (start: Uint8Array): boolean => decodeTextFile(start).includes('\0');

/** Root signatures in any form. In a folder, shaders and texts that hold none are passed over. */
export const rootSignatures: InputKind = {
  expectedNames: /\.(rootsig|rts0)$/i,
  open: (bytes, named) => openRootSignatures(bytes, !named),
  needsWhole: (start) => startsShader(start) || !isBinary(start),
  liesInArchives: true,
};

/** The options for reading one input. An include that is not found adds to `notices`. */
export function rootSignatureOptions(
  flags: RootSignatureFlags,
  { label, path }: { label: string; path: string },
  notices: Diagnostic[],
): RootSignatureOptions {
  const { rsVersion, macro, entry, target, define: defines, include = [], unchecked } = flags;
  const texts = new Map<string, string>();
  const readInclude: RootSignatureOptions['readInclude'] = (name, from) => {
    const relative = name.replaceAll('\\', '/');
    const folders = [dirname(from ?? '.'), dirname(path), ...include];
    const candidates = isAbsolute(relative) ? [relative] : folders.map((folder) => join(folder, relative));
    const file = candidates.find((candidate) => statOf(candidate)?.isFile());
    if (file === undefined) return undefined;
    const text = texts.get(file) ?? decodeTextFile(readSideFile(file));
    texts.set(file, text);
    return { file, text };
  };
  return {
    file: label,
    version: rsVersion && RootSignatureVersion[rsVersion],
    macro,
    entry,
    target,
    defines,
    unchecked,
    readInclude,
    onMissingInclude: (name) =>
      notices.push({
        code: 'include-not-found',
        severity: 'note',
        message: `went on without the include ${name}, which was not found`,
      }),
  };
}
