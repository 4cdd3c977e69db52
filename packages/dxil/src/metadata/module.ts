import { type Global, type Module, readModule } from '@dxcontainer/bitcode';
import { attempt, DxError, expectObject, type Part, type Place, placed, ShaderKind } from '@dxcontainer/format';
import { readBitcode } from '@dxcontainer/reader';
import { measureTypes } from '@dxcontainer/resource-types';
import { groupSharedAddressSpace } from '../operations/types';
import { type EntryPoint, readEntryPoint } from './entry-point';
import { firstNode, namedNodes, type Operand } from './operand';
import { type DxilResource, readResources } from './resources';
import { hasShaderFlag, ShaderFlag } from './shader-flags';
import type { Version } from './version';
import { readViewIdState, type ViewIdState } from './view-id';

/** What the metadata of a DXIL module says. */
export interface DxilModule {
  /** A value of `ShaderKind`: `Library`, or the stage of the one entry point. */
  stage: number;
  /** The minor version is 15 for a library that is only meant for linking, `lib_6_x`. */
  shaderModel: Version;
  dxilVersion: Version;
  /** 1.0 where the module states none. The module of a STAT part states 0.0, so take the version from the DXIL part. */
  validatorVersion: Version;
  /** Bits of `ShaderFlag`. */
  shaderFlags: bigint;
  /** The one shader, or those of a library. A library's other functions are not entry points. */
  entryPoints: EntryPoint[];
  /** Cbuffers, samplers, SRVs and then UAVs. */
  resources: DxilResource[];
  viewIdState?: ViewIdState;
  /** The bytes of all the module's `groupshared` variables. */
  groupSharedBytes: number;
  /** The space of a library's resources that were given no register. */
  autoBindingSpace?: number;
  /** The bytes of an RTS0 part, in a module that is not yet in a container. */
  rootSignature?: Uint8Array;
  /** Where the module lies, for errors. */
  place: Place;
}

/** The start of each target profile, at the index of its `ShaderKind`. */
const profiles = ['ps', 'vs', 'gs', 'hs', 'ds', 'cs', 'lib'];

function readStage(profile: Operand): number {
  const name = profile.string();
  if (name === 'ms') return ShaderKind.Mesh;
  if (name === 'as') return ShaderKind.Amplification;
  return profiles.includes(name) ? profiles.indexOf(name) : profile.fail(`one of ${profiles.join(', ')}, ms and as`);
}

function readVersion(module: Module, name: string): Version {
  const [major, minor] = firstNode(module, name)?.integers(2) ?? [1, 0];
  return { major, minor };
}

/** The bytes of those among some globals that are `groupshared`. */
export function groupSharedBytesOf({ dataLayout }: Module, globals: readonly Global[]): number {
  const shared = globals.filter(({ type }) => type.addressSpace === groupSharedAddressSpace);
  if (shared.length === 0) return 0;
  const measure = measureTypes(dataLayout);
  return shared.reduce((sum, { type }) => sum + measure(type.element).size, 0);
}

/**
 * Reads what a module's metadata says: its stage and versions, entry points, signatures and resources. It decodes no
 * function body.
 *
 * @example
 * const { entryPoints, resources } = readDxil(readPartModule(findPart(container, 'DXIL')));
 *
 * @throws DxError `not-dxil` for another LLVM module, and `bad-metadata` with the path of an operand of the wrong form.
 */
export function readDxil(module: Module): DxilModule {
  expectObject(module, 'module');
  const place = module.source.origin;
  const missing = (name: string): never => {
    throw new DxError('not-dxil', `the module is not DXIL: it has no !${name}`, place);
  };
  const [profile, major, minor] = (firstNode(module, 'dx.shaderModel') ?? missing('dx.shaderModel')).fields(3);
  const stage = readStage(profile);
  const isLibrary = stage === ShaderKind.Library;
  const records = namedNodes(module, 'dx.entryPoints');
  if (records.length === 0) missing('dx.entryPoints');
  if (records.length > 1 && !isLibrary) records[1].fail('absent, since only a library has several entry points');
  // A library's first record is no shader: it holds the resources and flags of them all.
  const [first, ...others] = records.map((record) => readEntryPoint(record, stage));
  const viewIdArray = firstNode(module, 'dx.viewIdState')?.fields(1)[0];
  return {
    stage,
    shaderModel: { major: major.integer(), minor: minor.integer() },
    dxilVersion: readVersion(module, 'dx.version'),
    validatorVersion: readVersion(module, 'dx.valver'),
    shaderFlags: first.shaderFlags,
    entryPoints: isLibrary ? others : [first],
    resources: readResources(records[0].fields(5)[3]),
    viewIdState:
      viewIdArray && readViewIdState(viewIdArray, stage, hasShaderFlag(first.shaderFlags, ShaderFlag.ViewID)),
    groupSharedBytes: placed(place, () => groupSharedBytesOf(module, module.variables)),
    autoBindingSpace: first.autoBindingSpace,
    rootSignature: firstNode(module, 'dx.rootSignature')?.fields(1)[0].bytes(),
    place,
  };
}

/**
 * The same as `readDxil` for a module whose code was edited. Its ViewID state may no longer have the size that its
 * flags and signatures give it, and is then left out.
 */
export function readEditedDxil(module: Module): DxilModule {
  const dxil = attempt(() => readDxil(module));
  if (!(dxil instanceof DxError)) return dxil;
  return readDxil({
    ...module,
    namedMetadata: new Map([...module.namedMetadata].filter(([name]) => name !== 'dx.viewIdState')),
  });
}

/** Reads the module of a DXIL, ILDB or STAT part, so that its errors have their places in the file. */
export function readPartModule(part: Part): Module {
  expectObject(part, 'part');
  const { bitcode, offset } = readBitcode(part);
  return readModule(bitcode, { part: offset === 0 ? undefined : part.name, offset });
}
