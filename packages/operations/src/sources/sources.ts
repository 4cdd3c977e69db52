import { readSources } from '@dxcontainer/dxil';
import {
  type CompilerArgument,
  DxError,
  enforceLimit,
  expectBytes,
  type Part,
  type SourceFile,
} from '@dxcontainer/format';
import { findPart, holdsModule, identify, readContainer, readPdbInfo, readSourceInfo } from '@dxcontainer/reader';
import { ShaderView } from '@dxcontainer/reflect';
import { findContainers, readPdbContainer } from '@dxcontainer/unpack';
import { readFxcDebugPart } from './fxc-sources';

/** What a debug build or a PDB keeps of its compilation. */
export interface ShaderSources {
  /** The part that held them. */
  part: string;
  /** The main file comes first. Names are as the compiler saw them: `placeSources` makes paths to write to. */
  files: SourceFile[];
  /** The command line, a word at a time. */
  arguments: string[];
}

/** Early PDBs have this for the name of the input file's argument. */
const inputName = '<input>';

function spellArguments(pairs: CompilerArgument[]): string[] {
  return pairs.flatMap(({ name, value }) => [
    ...(name === '' || name === inputName ? [] : [`-${name}`]),
    ...(value === '' ? [] : [value]),
  ]);
}

function fromModule(part: Part): ShaderSources | undefined {
  const sources = readSources(new ShaderView([part]).bitcode(part));
  const files = sources?.files.map(({ path, content }) => ({ name: path, content }));
  return sources && files?.length ? { part: part.name, files, arguments: sources.arguments } : undefined;
}

function fromFxc(part: Part): ShaderSources | undefined {
  const sources = readFxcDebugPart(part);
  return sources.files.length > 0 ? { part: part.name, ...sources } : undefined;
}

function fromPdbInfo(part: Part, withLibraries: boolean): ShaderSources {
  const info = readPdbInfo(part);
  const { files } = info;
  let size = 0;
  // A linked shader has no sources of its own. A library is never itself linked, so one level is all there is.
  for (const { name, pdb } of withLibraries ? info.libraries : []) {
    for (const file of readSourcesOf(findContainers(pdb)[0]?.bytes ?? pdb, false)?.files ?? []) {
      size += file.content.length;
      enforceLimit('inflatedBytes', size, 'bytes of sources', { part: part.name, offset: part.offset });
      files.push({ name: `${name}/${file.name}`, content: file.content });
    }
  }
  return { part: part.name, files, arguments: spellArguments(info.arguments) };
}

function fromSourceInfo(part: Part): ShaderSources {
  const { files, arguments: pairs } = readSourceInfo(part);
  return { part: part.name, files, arguments: spellArguments(pairs) };
}

/** DXC's `-Qpdb_in_private` makes the private part a PDB. */
function fromPrivate({ name, data }: Part): ShaderSources | undefined {
  if (identify(data) !== 'pdb') return undefined;
  const sources = readSourcesOf(readPdbContainer(data) ?? data, false);
  return sources && { ...sources, part: name };
}

function fromPart(part: Part, isOutermost: boolean): ShaderSources | undefined {
  switch (part.name) {
    case 'PDBI':
      return fromPdbInfo(part, isOutermost);
    case 'SRCI':
      return fromSourceInfo(part);
    case 'SPDB':
      return fromFxc(part);
    case 'PRIV':
      return isOutermost ? fromPrivate(part) : undefined;
    case 'SDBG': {
      const place = { part: part.name, offset: part.offset };
      throw new DxError('unknown-version', 'the debug part of early versions of FXC is not read', place);
    }
    default:
      return part.name === 'STAT' && !holdsModule(part) ? undefined : fromModule(part);
  }
}

/** Where sources may lie, in the order of the search. A module that was assembled from a debug listing keeps its own. */
const holders = ['PDBI', 'SRCI', 'ILDB', 'SPDB', 'PRIV', 'DXIL', 'STAT', 'SDBG'];

function readSourcesOf(bytes: Uint8Array, isOutermost: boolean): ShaderSources | undefined {
  const kind = identify(bytes);
  if (kind === 'bitcode' || kind === 'program') return fromModule({ name: 'ILDB', offset: 0, data: bytes });
  if (kind === 'pdb') return fromFxc({ name: 'SPDB', offset: 0, data: bytes });
  const container = readContainer(bytes);
  for (const name of holders) {
    const part = findPart(container, name);
    const sources = part && fromPart(part, isOutermost);
    if (sources !== undefined && sources.files.length > 0) return sources;
  }
  if (container.problems.length > 0) throw container.problems[0];
  return undefined;
}

/**
 * The HLSL and the compiler's arguments that a shader keeps: in a debug part, in a PDB in its private part, or in its
 * own module. It also takes a PDB that `openDebugFile` has opened, and a bare debug module. Undefined where there are none.
 *
 * ```ts
 * const files = readShaderSources(openDebugFile(readFileSync('shader.pdb'))[0].bytes)?.files ?? [];
 * ```
 *
 * @throws DxError for a damaged part that may hold them.
 */
export function readShaderSources(bytes: Uint8Array): ShaderSources | undefined {
  expectBytes(bytes, 'bytes');
  return readSourcesOf(bytes, true);
}
