import { checkAgainstRootSignature } from '@dxcontainer/check';
import { expectBytes, expectText, FindingsError, type PartData } from '@dxcontainer/format';
import { equalBytes } from '@dxcontainer/format/bytes';
import { type Container, findPart, identify, readProgram, readWholeContainer } from '@dxcontainer/reader';
import { viewShader } from '@dxcontainer/reflect';
import { writeProgram } from '@dxcontainer/writer';
import { loadRootSignature } from '../root-signature/load';
import { checkPartContent } from './check-content';
import { followNewCode } from './new-code';
import { choosePart, resolvePartName } from './part-names';
import { type Edited, type EditNotice, rebuild } from './rebuild';

/** Where a part goes, and whether to check it. */
export interface SetPartOptions {
  /** Which of several parts of the name to replace, from 0. */
  index?: number;
  /** Sets the bytes whatever they are, and leaves every other part as it is. */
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
const codeParts = ['DXIL', 'SHEX', 'SHDR'];

/** Where a compiler would have put a new part. PRIV stays last, since its size may be odd. */
function placeOf(name: string, parts: readonly PartData[]): number {
  const rank = parts.some((part) => part.name === 'DXIL') ? dxcOrder.indexOf(name) : -1;
  const next = rank === -1 ? -1 : parts.findIndex((part) => dxcOrder.indexOf(part.name) > rank);
  if (next !== -1) return next;
  return parts.at(-1)?.name === 'PRIV' ? parts.length - 1 : parts.length;
}

/** Throws what keeps a root signature from serving a shader, and returns what is only worth a warning. */
function checkRootSignature(container: Container, data: Uint8Array): EditNotice[] {
  const { findings } = checkAgainstRootSignature(container, loadRootSignature(data));
  const errors = findings.filter(({ severity }) => severity === 'error');
  if (errors.length === 0) return findings;
  throw new FindingsError(`the root signature does not fit: ${errors[0].message}`, errors);
}

/** Gives bare bitcode the headers that it needs as a part. Without metadata to go by, it takes those of the program. */
function wrapBitcode(container: Container, bitcode: Uint8Array, unchecked?: boolean): Uint8Array {
  const model = findPart(container, 'DXIL', 'ILDB');
  if (unchecked && model !== undefined) return writeProgram({ ...readProgram(model), bitcode });
  const view = viewShader(bitcode);
  const { stage, shaderModel, dxilVersion } = view.module(view.parts[0]).dxil;
  return writeProgram({
    shaderKind: stage,
    majorVersion: shaderModel.major,
    minorVersion: shaderModel.minor,
    dxilMajorVersion: dxilVersion.major,
    dxilMinorVersion: dxilVersion.minor,
    bitcode,
  });
}

/**
 * A container with a part added or replaced. A known part takes only content that decodes as that part, and a root
 * signature must fit the shader. New code drops the parts that described the old code. A signed input is signed again.
 *
 * ```ts
 * const { container, notices } = setPart(shader, 'RTS0', loadPartContent('RTS0', readFileSync('root.hlsl')));
 * ```
 *
 * @throws `bad-part-content`, a `FindingsError` for a root signature that does not fit, and the first problem of a
 * container that has lost a part.
 */
export function setPart(
  bytes: Uint8Array,
  typedName: string,
  content: Uint8Array,
  { index, unchecked }: SetPartOptions = {},
): Edited {
  expectBytes(bytes, 'bytes');
  expectText(typedName, 'name');
  expectBytes(content, 'content');
  const original = readWholeContainer(bytes);
  const name = resolvePartName(typedName, original.parts);
  const replaced = choosePart(original.parts, name, index);
  const isBitcode = moduleParts.includes(name) && identify(content) === 'bitcode';
  const data = isBitcode ? wrapBitcode(original, content, unchecked) : content;
  const parts: PartData[] = [...original.parts];
  if (replaced === undefined) parts.splice(placeOf(name, parts), 0, { name, data });
  else parts[parts.indexOf(replaced)] = { name, data };
  if (unchecked || (replaced && name !== 'RTS0' && equalBytes(replaced.data, data)))
    return rebuild(original, parts, []);

  checkPartContent(original, name, data);
  if (name === 'RTS0') return rebuild(original, parts, checkRootSignature(original, data));
  const followed = codeParts.includes(name) ? followNewCode(parts, replaced !== undefined) : { parts, notices: [] };
  return rebuild(original, followed.parts, followed.notices);
}
