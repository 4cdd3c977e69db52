import {
  type Analysis,
  type DxilModule,
  deriveFeatures,
  deriveParts,
  deriveRuntimeDataBytes,
  isBefore,
  isForLinking,
  printVersion,
  whyNotDerivable,
} from '@dxcontainer/dxil';
import { attempt, DxError, type Part, type PartData, type RdatSubobject, ShaderKind } from '@dxcontainer/format';
import { equalBytes } from '@dxcontainer/format/bytes';
import { computeShaderHash, signInPlace } from '@dxcontainer/hash';
import { findPart, readPsv, readRuntimeData, readSignature } from '@dxcontainer/reader';
import { writeContainer, writeFeatures, writeProgram, writeShaderHash } from '@dxcontainer/writer';
import type { Finished } from './result';

/** What goes into a container around a module. */
export interface Contents {
  analysis: Analysis;
  /** The parts of the shader that the module came from. */
  base: readonly Part[];
  /** Parts that take the place of the base's, or are new. A name with no bytes is dropped. */
  replaced: ReadonlyMap<string, Uint8Array | undefined>;
  subobjects: readonly RdatSubobject[];
}

/** A result that is not yet checked, with the analysis of its code. */
export interface Built extends Finished {
  analysis: Analysis;
}

/** The parts that follow from the module alone. Those that it does not give are dropped. */
const derivedNames = ['SFI0', 'ISG1', 'OSG1', 'PSG1', 'PSV0', 'RDAT', 'HASH', 'DXIL'];

/** Shader models from this minor version on are previews, which Direct3D takes only with the preview bypass digest. */
const firstPreviewModel = 10;

/** The bytes of a DXIL, ILDB or STAT part. */
export function writeModulePart({ shaderModel, dxilVersion, stage }: DxilModule, bitcode: Uint8Array): Uint8Array {
  return writeProgram({
    majorVersion: shaderModel.major,
    minorVersion: shaderModel.minor,
    dxilMajorVersion: dxilVersion.major,
    dxilMinorVersion: dxilVersion.minor,
    shaderKind: stage,
    bitcode,
  });
}

/** The subobjects of a library's container, which are not in its module. */
export function subobjectsIn(parts: readonly Part[]): RdatSubobject[] {
  const part = findPart({ parts: [...parts] }, 'RDAT');
  return part === undefined ? [] : readRuntimeData(part).subobjects;
}

/** What a signature or PSV0 states, however it is laid out. */
function meaningOf(part: Part, stage: number): string {
  if (part.name === 'PSV0') return JSON.stringify(readPsv(part, { stage }));
  const rows = readSignature(part).elements.map(({ nameSlot, ...row }) => JSON.stringify(row));
  // The size shows whether the names are laid out for the same validator.
  return `${part.data.length} ${rows.sort()}`;
}

/** Builds of DXC order equal rows in different ways, and each build's validator wants its own. So the old bytes stay. */
function preferStored(derived: PartData, stored: Part | undefined, stage: number): PartData {
  if (stored === undefined || derived.name === 'SFI0' || equalBytes(stored.data, derived.data)) return derived;
  return attempt(() => meaningOf(stored, stage)) === meaningOf({ ...derived, offset: 0 }, stage) ? stored : derived;
}

function deriveAll({ analysis, base, subobjects }: Contents): PartData[] {
  const { dxil } = analysis;
  const stored = (name: string): Part | undefined => base.find((part) => part.name === name);
  if (dxil.stage !== ShaderKind.Library)
    return deriveParts(dxil).map((part) => preferStored(part, stored(part.name), dxil.stage));
  const version = stored('VERS');
  return [
    { name: 'SFI0', data: writeFeatures(deriveFeatures(dxil)) },
    ...(version === undefined ? [] : [version]),
    { name: 'RDAT', data: deriveRuntimeDataBytes(analysis, subobjects) },
  ];
}

/** The parts in DXC's order. Those of the base that are kept stay on their side of the code. */
export function arrangeParts(contents: Contents): PartData[] {
  const { analysis, base, replaced } = contents;
  const { dxil, module, functions } = analysis;
  const obstacle =
    whyNotDerivable(dxil) ??
    (functions.size === 0 && dxil.validatorVersion.major === 0 && !isForLinking(dxil)
      ? 'the module has no code, like that of a STAT part'
      : undefined);
  if (obstacle !== undefined) throw new DxError('cannot-assemble', `cannot assemble: ${obstacle}`, dxil.place);
  const derived = deriveAll(contents);
  const update = ({ name, data }: PartData): PartData[] => {
    const current = replaced.has(name) ? replaced.get(name) : data;
    return current === undefined || derivedNames.includes(name) || derived.some((part) => part.name === name)
      ? []
      : [{ name, data: current }];
  };
  const added = [...replaced].flatMap(([name, data]) =>
    data === undefined || base.some((part) => part.name === name) ? [] : update({ name, data }),
  );
  const bitcode = module.source.bytes;
  const hash =
    replaced.get('HASH') ??
    (isBefore(dxil.validatorVersion, 1, 5)
      ? undefined
      : writeShaderHash({ flags: 0, digest: computeShaderHash(bitcode) }));
  const codeIndex = base.findIndex(({ name }) => name === 'DXIL');
  return [
    ...derived,
    ...added,
    ...base.slice(0, codeIndex).flatMap(update),
    ...(hash === undefined ? [] : [{ name: 'HASH', data: hash }]),
    { name: 'DXIL', data: writeModulePart(dxil, bitcode) },
    ...base.slice(codeIndex).flatMap(update),
  ];
}

/** Writes a container and signs it, unless DXC would not. */
export function signParts(parts: readonly PartData[], analysis: Analysis): Built {
  const { dxil } = analysis;
  const bare = parts.map(({ name, data }) => ({ name, data }));
  if (isBefore(dxil.shaderModel, 6, firstPreviewModel))
    return { container: signInPlace(writeContainer(bare)), notices: [], analysis };
  const [digestByte, message] = isForLinking(dxil)
    ? [0, 'a library that is only meant for linking is not signed, as in DXC']
    : [
        2,
        `Shader Model ${printVersion(dxil.shaderModel)} is a preview, so the digest is the preview bypass, as in DXC`,
      ];
  return {
    container: writeContainer(bare, { digest: new Uint8Array(16).fill(digestByte) }),
    notices: [{ code: 'not-signed', severity: 'note', message }],
    analysis,
  };
}
