import { readSources } from '@dxcontainer/dxil';
import { enforceLimit, type Part, pdbMagic } from '@dxcontainer/format';
import { hasMagic } from '@dxcontainer/format/bytes';
import { holdsModule, identify, partDecoders, readContainer } from '@dxcontainer/reader';
import { ShaderView } from '@dxcontainer/reflect';
import { findContainers } from '@dxcontainer/unpack';

/** The parts that exist to hold source and debug data. */
export const debugParts = ['ILDB', 'SRCI', 'PDBI', 'SDBG', 'SPDB'];

function containsPdb(data: Uint8Array): boolean {
  const first = pdbMagic.charCodeAt(0);
  for (let at = data.indexOf(first); at !== -1; at = data.indexOf(first, at + 1)) {
    if (hasMagic(data, pdbMagic, at)) return true;
  }
  return false;
}

/**
 * Whether a part holds shader source: as a debug part, in its module, or in a PDB or a shader inside it.
 *
 * @throws DxError for a module that cannot be read, since that may hold anything.
 */
export function holdsSource(part: Part, depth = 0): boolean {
  enforceLimit('nesting', 32 * depth, 'containers within containers, each counting 32');
  if (debugParts.includes(part.name)) return true;
  const isBitcode = identify(part.data) === 'bitcode';
  if (isBitcode || holdsModule(part)) {
    const module = isBitcode ? { ...part, offset: 0 } : part;
    return readSources(new ShaderView([]).bitcode(module)) !== undefined;
  }
  if (partDecoders.has(part.name)) return false;
  return (
    containsPdb(part.data) ||
    findContainers(part.data).some(({ bytes }) =>
      readContainer(bytes).parts.some((each) => holdsSource(each, depth + 1)),
    )
  );
}
