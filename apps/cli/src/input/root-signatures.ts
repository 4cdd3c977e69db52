import { dirname, isAbsolute, join } from 'node:path';
import { attempt, type Diagnostic, DxError, RootSignatureVersion } from '@dxcontainer/format';
import { openRootSignatures, type RootSignatureOptions } from '@dxcontainer/operations';
import { decodeTextFile } from '@dxcontainer/reader/text';
import type { RootSignatureFlags } from '../options/root-signature';
import { describeDiagnostic } from '../output/messages';
import { writeStandardError } from '../output/terminal';
import { withLabel } from './open';
import { statOf } from './paths';
import { startsShader } from './shaders';
import { readSideFile } from './side-files';
import type { SideInput } from './side-input';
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
  notices: Diagnostic[] = [],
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

/**
 * Reads a root signature that many shaders will get, before any of them, so that a fault in it is told once. What only
 * a shader can settle, by its target or its entry point, is no fault yet.
 */
export function tryRootSignature(
  flags: RootSignatureFlags,
  file: SideInput,
  load: (options: RootSignatureOptions) => unknown,
): void {
  const notices: Diagnostic[] = [];
  const result = attempt(() => withLabel(file.label, () => load(rootSignatureOptions(flags, file, notices))));
  const needsShader = ({ code }: DxError): boolean => code === 'rootsig-needs-target' || code === 'rootsig-ambiguous';
  if (result instanceof DxError && !needsShader(result)) throw result;
  for (const notice of notices) writeStandardError(describeDiagnostic(notice, file.label));
}
