import { type Module, readModule } from '@dxcontainer/bitcode';
import {
  type DxilModule,
  deriveParts,
  isBefore,
  printVersion,
  readDxil,
  readPartModule,
  whyNotDerivable,
} from '@dxcontainer/dxil';
import { attempt, DxError, type Part, type PartData, ShaderHashFlag } from '@dxcontainer/format';
import { equalBytes } from '@dxcontainer/format/bytes';
import { computeShaderHash, signInPlace } from '@dxcontainer/hash';
import { findPart, identify, readShaderHash, readWholeContainer } from '@dxcontainer/reader';
import { writeContainer, writeProgram, writeShaderHash } from '@dxcontainer/writer';

/** A container that was built around a module. */
export interface Assembled {
  container: Uint8Array;
  /** What was left out or not signed, in words. */
  notices: string[];
}

const derivedParts = ['SFI0', 'ISG1', 'OSG1', 'PSG1', 'PSV0', 'HASH', 'DXIL'];

/** The parts that describe one compilation of the code, and mislead beside another. */
const describingParts = ['ILDB', 'ILDN', 'SRCI', 'PDBI', 'STAT'];

/** Shader models from this minor version on are previews, which Direct3D takes only with the preview bypass digest. */
const firstPreviewModel = 10;

function openModule(input: Uint8Array): { module: Module; parts: Part[] } {
  const kind = identify(input);
  if (kind === 'bitcode') return { module: readModule(input, { offset: 0 }), parts: [] };
  const parts = kind === 'program' ? [{ name: 'DXIL', offset: 0, data: input }] : readWholeContainer(input).parts;
  const program = findPart({ parts }, 'DXIL');
  if (program !== undefined) return { module: readPartModule(program), parts };
  const isFxc = findPart({ parts }, 'SHEX', 'SHDR') !== undefined;
  const reason = isFxc ? 'holds Shader Model 4 or 5 code, which is no DXIL module' : 'has no DXIL part';
  throw new DxError('no-module', `the container ${reason}`, { offset: 0 });
}

function checkAssemblable(module: Module, dxil: DxilModule): void {
  const hasCode = module.functions.some(({ bodyOffset }) => bodyOffset !== undefined);
  const reason = whyNotDerivable(dxil) ?? (hasCode ? undefined : 'the module has no code, like that of a STAT part');
  if (reason !== undefined) throw new DxError('cannot-assemble', `cannot assemble: ${reason}`, dxil.place);
}

/** The HASH part to write, if any, and whether the one in the input was made for other code. */
function updateHash(
  stored: Part | undefined,
  bitcode: Uint8Array,
  dxil: DxilModule,
): { hash: PartData[]; isStale: boolean } {
  const old = stored && attempt(() => readShaderHash(stored));
  const isReadable = old !== undefined && !(old instanceof DxError);
  if (stored !== undefined && isReadable && old.flags & ShaderHashFlag.IncludesSource)
    return { hash: [stored], isStale: false };
  const digest = computeShaderHash(bitcode);
  return {
    hash: isBefore(dxil.validatorVersion, 1, 5) ? [] : [{ name: 'HASH', data: writeShaderHash({ flags: 0, digest }) }],
    isStale: old !== undefined && !(isReadable && equalBytes(old.digest, digest)),
  };
}

function programPart({ shaderModel, dxilVersion, stage }: DxilModule, bitcode: Uint8Array): PartData {
  const program = {
    majorVersion: shaderModel.major,
    minorVersion: shaderModel.minor,
    dxilMajorVersion: dxilVersion.major,
    dxilMinorVersion: dxilVersion.minor,
    shaderKind: stage,
    bitcode,
  };
  return { name: 'DXIL', data: writeProgram(program) };
}

/**
 * Builds a signed container around bare bitcode, a bare DXIL part, or the DXIL part of a container, whose other parts
 * it keeps. The bitcode is copied unchanged, and is not validated.
 */
export function assemble(input: Uint8Array): Assembled {
  const { module, parts } = openModule(input);
  const dxil = readDxil(module);
  checkAssemblable(module, dxil);
  const bitcode = module.source.bytes;
  const { hash, isStale } = updateHash(findPart({ parts }, 'HASH'), bitcode, dxil);
  const notices: string[] = [];
  const dropped = isStale ? describingParts.filter((name) => findPart({ parts }, name)) : [];
  if (dropped.length > 0) {
    notices.push(`the module no longer matches its HASH, so these stale parts were dropped: ${dropped.join(', ')}`);
  }
  const keep = (list: Part[]): Part[] =>
    list.filter(({ name }) => !derivedParts.includes(name) && !dropped.includes(name));
  const programIndex = parts.findIndex(({ name }) => name === 'DXIL');
  const rootSignature = findPart({ parts }, 'RTS0') === undefined ? dxil.rootSignature : undefined;
  const output = [
    ...deriveParts(dxil),
    ...(rootSignature === undefined ? [] : [{ name: 'RTS0', data: rootSignature }]),
    ...keep(parts.slice(0, programIndex)),
    ...hash,
    programPart(dxil, bitcode),
    ...keep(parts.slice(programIndex)),
  ];
  if (isBefore(dxil.shaderModel, 6, firstPreviewModel))
    return { container: signInPlace(writeContainer(output)), notices };
  notices.push(
    `Shader Model ${printVersion(dxil.shaderModel)} is a preview, so the digest is the preview bypass, as in DXC`,
  );
  return { container: writeContainer(output, { digest: new Uint8Array(16).fill(2) }), notices };
}
