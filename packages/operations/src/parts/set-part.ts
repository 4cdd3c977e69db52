import { checkAgainstRootSignature } from '@dxcontainer/check';
import { DxError, FindingsError, type PartData } from '@dxcontainer/format';
import { equalBytes } from '@dxcontainer/format/bytes';
import {
  type Container,
  findPart,
  identify,
  readProgram,
  readRootSignature,
  readWholeContainer,
} from '@dxcontainer/reader';
import { writeProgram, writeRootSignature } from '@dxcontainer/writer';
import { loadRootSignature, type RootSignatureOptions } from '../root-signature/load';
import { choosePart, missingPart, resolvePartName } from './part-names';
import { type Edited, rebuild } from './rebuild';

/** Where a part goes, and whether to check it. */
export interface SetPartOptions {
  /** Which of several parts of the name to replace, from 0. */
  index?: number;
  /** Attaches a root signature even if it is invalid, or does not fit the shader. */
  unchecked?: boolean;
}

/** The order in which DXC writes parts. */
const dxcOrder = [
  'SFI0',
  'ISG1',
  'OSG1',
  'PSG1',
  'PSV0',
  'VERS',
  'RDAT',
  'RTS0',
  'ILDB',
  'STAT',
  'ILDN',
  'HASH',
  'DXIL',
];
const moduleParts = ['DXIL', 'ILDB', 'STAT'];
/** Parts whose content may itself be a container. */
const nestingParts = ['PRIV', 'LIBF'];

/** Where a compiler would have put a new part. PRIV stays last, since its size may be odd. */
function placeOf(name: string, parts: readonly PartData[]): number {
  const rank = parts.some((part) => part.name === 'DXIL') ? dxcOrder.indexOf(name) : -1;
  const next = rank === -1 ? -1 : parts.findIndex((part) => dxcOrder.indexOf(part.name) > rank);
  if (next !== -1) return next;
  return parts.at(-1)?.name === 'PRIV' ? parts.length - 1 : parts.length;
}

/**
 * The content that a file gives to a part: the part of that name where the file is a container, and otherwise its own
 * bytes. For RTS0 it may be a root signature in any form.
 */
export function loadPartContent(typedName: string, file: Uint8Array, options: RootSignatureOptions = {}): Uint8Array {
  const name = resolvePartName(typedName, []);
  const kind = identify(file);
  const parts = kind === 'container' && !nestingParts.includes(name) ? readWholeContainer(file).parts : undefined;
  const stored = parts === undefined ? file : findPart({ parts }, name)?.data;
  if (name === 'RTS0') {
    const signature = loadRootSignature(file, options);
    const isAsStored =
      (kind === 'container' || kind === 'root-signature') &&
      (options.version ?? options.entry ?? options.macro) === undefined;
    return (isAsStored && stored) || writeRootSignature(signature);
  }
  if (stored === undefined) throw missingPart(name, parts ?? []);
  return stored;
}

/** Throws what keeps a root signature from serving a shader, and returns what is only worth a warning. */
function checkRootSignature(container: Container, data: Uint8Array): string[] {
  // Read first, so that bytes of another kind are an error and are not taken for text.
  readRootSignature({ name: 'RTS0', offset: 0, data });
  const { findings } = checkAgainstRootSignature(container, loadRootSignature(data));
  const errors = findings.filter(({ severity }) => severity === 'error');
  if (errors.length === 0) return findings.map(({ message }) => message);
  throw new FindingsError(`the root signature does not fit: ${errors[0].message}`, errors);
}

/** Gives bare bitcode the headers of the container's program. */
function wrapBitcode(container: Container, name: string, bitcode: Uint8Array): Uint8Array {
  const model = findPart(container, 'DXIL', 'ILDB');
  if (model === undefined)
    throw new DxError('part-missing', `bare bitcode for ${name} needs a DXIL part to take its stage from`);
  return writeProgram({ ...readProgram(model), bitcode });
}

/** A container with a part added or replaced. Every other part keeps its bytes, and a signed one is signed again. */
export function setPart(
  bytes: Uint8Array,
  typedName: string,
  content: Uint8Array,
  options: SetPartOptions = {},
): Edited {
  const original = readWholeContainer(bytes);
  const name = resolvePartName(typedName, original.parts);
  const replaced = choosePart(original.parts, name, options.index);
  const isBitcode = moduleParts.includes(name) && identify(content) === 'bitcode';
  const data = isBitcode ? wrapBitcode(original, name, content) : content;
  const notices = name === 'RTS0' && !options.unchecked ? checkRootSignature(original, data) : [];
  if (name === 'DXIL' && replaced !== undefined && !equalBytes(replaced.data, data)) {
    notices.push('the other parts still describe the old code: "dxcontainer assemble" derives them again');
  }
  const parts: PartData[] = [...original.parts];
  if (replaced === undefined) parts.splice(placeOf(name, parts), 0, { name, data });
  else parts[parts.indexOf(replaced)] = { name, data };
  return rebuild(original, parts, notices);
}
