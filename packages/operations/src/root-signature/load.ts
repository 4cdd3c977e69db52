import { listRootSignatureParts, type RootSignaturePart } from '@dxcontainer/check';
import { attempt, DxError, expectTextOrBytes, type RootSignature } from '@dxcontainer/format';
import { decodeUtf8 } from '@dxcontainer/format/text';
import { describeFile, describeKind, identify, readContainer, readRootSignature } from '@dxcontainer/reader';
import { decodeTextFile } from '@dxcontainer/reader/text';
import {
  chooseRootSignature,
  convertRootSignature,
  findRootSignatures,
  type RootSignatureDefinition,
  selectRootSignatures,
  type TextOptions,
  validateRootSignature,
} from '@dxcontainer/root-signature';
import { type OpenedShader, openShaders } from '../open/open-shaders';

/** How to read a root signature. `version` is the one that text is compiled for, and that other forms are converted to. */
export interface RootSignatureOptions extends TextOptions {
  /** Picks the root signature of this function or subobject. */
  entry?: string;
}

/** A root signature from any form, with what is wrong with it. */
export type LoadedRootSignature = RootSignatureDefinition<DxError>;

const elementKeywords = 'RootFlags|RootConstants|DescriptorTable|StaticSampler|CBV|SRV|UAV';

/** The shaders in a file. Text that plainly is a root signature is spared the search for C arrays and base64. */
function openCompiled(file: Uint8Array): OpenedShader[] {
  const isText = new RegExp(`^\\s*(?:(?:${elementKeywords})\\s*\\(|!dx\\.)`).test(decodeUtf8(file.subarray(0, 64)));
  return isText ? [] : openShaders(file);
}

function partsOf({ bytes }: OpenedShader): RootSignaturePart[] {
  const kind = identify(bytes);
  if (kind === 'root-signature') return [{ part: { name: 'RTS0', offset: 0, data: bytes } }];
  if (kind !== 'container') {
    throw new DxError('rootsig-not-found', `found no root signature: the file is ${describeKind(kind)}`, { offset: 0 });
  }
  const container = readContainer(bytes);
  const parts = listRootSignatureParts(container);
  if (parts.length === 0 && container.problems.length > 0) throw container.problems[0];
  return parts;
}

function readBinary(shaders: OpenedShader[], { unchecked, macro }: RootSignatureOptions): LoadedRootSignature[] {
  const found = shaders.flatMap((shader) =>
    partsOf(shader).map(({ name, part }): LoadedRootSignature => {
      const signature = readRootSignature(part);
      const place = { part: part.name, offset: part.offset };
      const faults = unchecked ? [] : validateRootSignature(signature).slice(0, 1000);
      const errors = faults.map(({ code, reason }) => new DxError(code, reason, place));
      return { origin: name === undefined ? 'binary' : 'subobject', name: name ?? shader.name, signature, errors };
    }),
  );
  if (found.length > 0) return selectRootSignatures(found, macro);
  throw new DxError(
    'rootsig-not-found',
    'found no root signature: the shader has no RTS0 part, and no subobject holds one',
  );
}

function readText(file: Uint8Array, options: RootSignatureOptions): LoadedRootSignature[] {
  const found = attempt(() => findRootSignatures(decodeTextFile(file), options));
  const hasNone = found instanceof DxError ? found.code === 'not-text' : found.length === 0;
  const what = hasNone ? describeFile(file) : undefined;
  if (what !== undefined && what !== describeKind('unknown')) {
    throw new DxError('rootsig-not-found', `found no root signature: the file is ${what}`, { offset: 0 });
  }
  if (found instanceof DxError) throw found;
  return found;
}

/** Every root signature in a file: text, HLSL, LLVM IR, a bare RTS0 part, or shaders in any form. Only `macro` picks. */
export function readRootSignatures(
  file: Uint8Array | string,
  options: RootSignatureOptions = {},
): LoadedRootSignature[] {
  expectTextOrBytes(file, 'file');
  if (typeof file === 'string') return findRootSignatures(file, options);
  const shaders = openCompiled(file);
  return shaders.length > 0 ? readBinary(shaders, options) : readText(file, options);
}

/** A root signature in the version that the options ask for, or else in its own. */
export function inVersion(signature: RootSignature, { version }: RootSignatureOptions): RootSignature {
  return convertRootSignature(signature, version ?? signature.version);
}

/**
 * The one root signature of a file in any form: text, HLSL, LLVM IR, a bare RTS0 part or a shader. It is valid, unless
 * `unchecked`. Throws one `DxError`, with the further ones in `others`, if it breaks a rule or the file has none or several.
 *
 * @example
 * const signature = loadRootSignature(readFileSync('shaders.hlsl'), { entry: 'pixelMain' });
 */
export function loadRootSignature(file: Uint8Array | string, options: RootSignatureOptions = {}): RootSignature {
  return inVersion(chooseRootSignature(readRootSignatures(file, options), options.entry).signature, options);
}

function mentionsRootSignature(text: string): boolean {
  // A listing may quote a shader's source, and holds a root signature only as metadata.
  if (/^(?:;|target triple|!dx\.)/m.test(text)) return text.includes('!dx.rootsignatures');
  const words = `\\b(?:Global|Local)RootSignature\\s+\\w+\\s*=|\\b(?:RootSignature|${elementKeywords})\\s*\\(`;
  return new RegExp(words, 'i').test(text) && !text.includes('\0');
}

function holdsRootSignature(shader: OpenedShader): boolean {
  const kind = identify(shader.bytes);
  if (kind !== 'container') return kind === 'root-signature';
  const parts = attempt(() => partsOf(shader));
  return parts instanceof DxError || parts.length > 0;
}

/** The shaders of a file, or else the file itself. With `sifts`, only what seems to hold a root signature. */
export function openRootSignatures(file: Uint8Array, sifts: boolean): OpenedShader[] {
  const shaders = openCompiled(file);
  if (shaders.length > 0) return sifts ? shaders.filter(holdsRootSignature) : shaders;
  return !sifts || mentionsRootSignature(decodeTextFile(file)) ? [{ bytes: file }] : [];
}
