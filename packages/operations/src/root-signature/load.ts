import { listRootSignatureParts, type RootSignaturePart } from '@dxcontainer/check';
import { attempt, DxError, decodeTextFile, type RootSignature } from '@dxcontainer/format';
import { describeKind, identify, readContainer, readRootSignature } from '@dxcontainer/reader';
import {
  chooseRootSignature,
  convertRootSignature,
  findRootSignatures,
  type RootSignatureDefinition,
  selectRootSignatures,
  type TextOptions,
  validateRootSignature,
} from '@dxcontainer/root-signature';
import { type OpenedShader, openShaders } from '../editing';

/** How to read a root signature. `version` is the one that text is compiled for, and that other forms are converted to. */
export interface RootSignatureOptions extends TextOptions {
  /** Picks the root signature of this function or subobject. */
  entry?: string;
}

/** A root signature from any form, with what is wrong with it. */
export type LoadedRootSignature = RootSignatureDefinition<DxError>;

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

/** Every root signature in a file: text, HLSL, LLVM IR, a bare RTS0 part, or shaders in any form. Only `macro` picks. */
export function readRootSignatures(
  file: Uint8Array | string,
  options: RootSignatureOptions = {},
): LoadedRootSignature[] {
  if (typeof file === 'string') return findRootSignatures(file, options);
  const shaders = openShaders(file);
  return shaders.length > 0 ? readBinary(shaders, options) : findRootSignatures(decodeTextFile(file), options);
}

/** A root signature in the version that the options ask for, or else in its own. */
export function inVersion(signature: RootSignature, { version }: RootSignatureOptions): RootSignature {
  return convertRootSignature(signature, version ?? signature.version);
}

/** The one root signature of a file in any form. It is valid, unless `unchecked`: every fault is thrown as one error. */
export function loadRootSignature(file: Uint8Array | string, options: RootSignatureOptions = {}): RootSignature {
  return inVersion(chooseRootSignature(readRootSignatures(file, options), options.entry).signature, options);
}

const rootSignatureWords =
  /^!dx\.rootsignatures|\b(?:Global|Local)RootSignature\s+\w+\s*=|\b(?:RootSignature|RootFlags|RootConstants|DescriptorTable|StaticSampler|CBV|SRV|UAV)\s*\(/im;

/** A quick guess for a file in a folder: what in it seems to hold a root signature. */
export function openRootSignatures(file: Uint8Array): OpenedShader[] {
  const shaders = openShaders(file);
  if (shaders.length === 0) {
    const text = decodeTextFile(file);
    // A listing may quote a shader's source, and holds a root signature only as metadata.
    const isListing = /^(?:;|target triple)/m.test(text);
    return (isListing ? text.includes('!dx.rootsignatures') : rootSignatureWords.test(text)) && !text.includes('\0')
      ? [{ bytes: file }]
      : [];
  }
  return shaders.filter((shader) => {
    const kind = identify(shader.bytes);
    if (kind !== 'container') return kind === 'root-signature';
    const parts = attempt(() => partsOf(shader));
    return parts instanceof DxError || parts.length > 0;
  });
}
