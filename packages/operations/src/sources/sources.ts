import { readModule } from '@dxcontainer/bitcode';
import { readSources } from '@dxcontainer/dxil';
import { type CompilerArgument, DxError, enforceLimit, type Part, type SourceFile } from '@dxcontainer/format';
import { findPart, identify, readContainer, readPdbInfo, readProgram, readSourceInfo } from '@dxcontainer/reader';
import { findContainers } from '@dxcontainer/unpack';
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

function fromBitcode(bitcode: Uint8Array, part: string | undefined, offset: number): ShaderSources | undefined {
  const sources = readSources(readModule(bitcode, { part, offset }));
  const files = sources?.files.map(({ path, content }) => ({ name: path, content }));
  return sources && files?.length ? { part: part ?? 'ILDB', files, arguments: sources.arguments } : undefined;
}

function fromProgram(part: Part): ShaderSources | undefined {
  const { bitcode } = readProgram(part);
  return fromBitcode(bitcode, part.name, part.offset + bitcode.byteOffset - part.data.byteOffset);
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

function readSourcesOf(bytes: Uint8Array, withLibraries: boolean): ShaderSources | undefined {
  const kind = identify(bytes);
  if (kind === 'bitcode') return fromBitcode(bytes, undefined, 0);
  if (kind === 'program') return fromProgram({ name: 'ILDB', offset: 0, data: bytes });
  if (kind === 'pdb') return fromFxc({ name: 'SPDB', offset: 0, data: bytes });
  const container = readContainer(bytes);
  const table = findPart(container, 'PDBI', 'SRCI');
  if (table?.name === 'PDBI') {
    const sources = fromPdbInfo(table, withLibraries);
    if (sources.files.length > 0) return sources;
  } else if (table !== undefined) {
    const info = readSourceInfo(table);
    if (info.files.length > 0)
      return { part: table.name, files: info.files, arguments: spellArguments(info.arguments) };
  }
  const debug = findPart(container, 'ILDB', 'SPDB', 'SDBG');
  if (debug?.name === 'ILDB') return fromProgram(debug);
  if (debug?.name === 'SPDB') return fromFxc(debug);
  if (container.problems.length > 0) throw container.problems[0];
  if (debug === undefined) return undefined;
  throw new DxError('unknown-version', 'the debug part of early versions of FXC is not read', {
    part: debug.name,
    offset: debug.offset,
  });
}

/** The sources in a debug build, in a PDB that `openDebugFile` has opened, or in a bare debug module. Other shaders have none. */
export function readShaderSources(bytes: Uint8Array): ShaderSources | undefined {
  return readSourcesOf(bytes, true);
}
