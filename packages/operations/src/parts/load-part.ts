import { DxError, expectBytes, expectText } from '@dxcontainer/format';
import { findPart, identify, partDecoders, readWholeContainer } from '@dxcontainer/reader';
import { writeRootSignature } from '@dxcontainer/writer';
import { openShaders } from '../open/open-shaders';
import { createRootSignatureLoader } from '../root-signature/for-shaders';
import type { RootSignatureOptions } from '../root-signature/load';
import { missingPart, resolvePartName } from './part-names';

/** Parts whose content may itself be a container. */
const nestingParts = ['PRIV', 'LIBF'];

/** The container that a file is, or for a known part also the one that it holds as a PDB or as text. */
function containerIn(file: Uint8Array, name: string): Uint8Array | undefined {
  if (identify(file) === 'container') return nestingParts.includes(name) ? undefined : file;
  // A container amid other binary data may be inside the very part that is to be set.
  const held = partDecoders.has(name) ? openShaders(file).filter(({ form }) => form !== 'binary') : [];
  if (held.length <= 1) return held[0]?.bytes;
  throw new DxError(
    'bad-part-content',
    `the file holds ${held.length} shaders, and only one can give its ${name} part`,
  );
}

function storedPart(file: Uint8Array, name: string): Uint8Array {
  const container = containerIn(file, name);
  if (container === undefined) return file;
  const { parts } = readWholeContainer(container);
  const part = findPart({ parts }, name);
  if (part === undefined) throw missingPart(name, parts);
  return new Uint8Array(part.data);
}

/**
 * Like `loadPartContent`, for setting one file's content on many shaders. Root signature text is compiled for each
 * shader: with the macros of its target, and picked by its entry point where the file has several.
 */
export function createPartLoader(
  typedName: string,
  file: Uint8Array,
  options: RootSignatureOptions = {},
): (shader?: Uint8Array) => Uint8Array {
  expectText(typedName, 'name');
  expectBytes(file, 'file');
  const name = resolvePartName(typedName, []);
  if (name !== 'RTS0') {
    const content = storedPart(file, name);
    return () => content;
  }
  const kind = identify(file);
  const holdsPart = kind === 'root-signature' || (kind === 'container' && findPart(readWholeContainer(file), name));
  const isAsStored = holdsPart && (options.version ?? options.entry ?? options.macro) === undefined;
  const load = createRootSignatureLoader(file, options);
  return (shader) => {
    const signature = load(shader === undefined ? [] : [shader]);
    return isAsStored ? storedPart(file, name) : writeRootSignature(signature);
  };
}

/**
 * The content that a file gives to a part. Where the file is a shader in any form, that is its part of the same name,
 * and otherwise the file's own bytes. For RTS0 it may be a root signature in any form.
 *
 * @throws DxError where the shader lacks the part, or the root signature is not valid.
 */
export function loadPartContent(typedName: string, file: Uint8Array, options: RootSignatureOptions = {}): Uint8Array {
  return createPartLoader(typedName, file, options)();
}
