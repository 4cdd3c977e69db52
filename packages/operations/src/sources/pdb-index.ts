import { attempt, DxError, readRecord, shaderHash, sizeOf } from '@dxcontainer/format';
import { printHex } from '@dxcontainer/format/bytes';
import { findPart, identify, readContainer, readDebugName, readPdbInfo } from '@dxcontainer/reader';
import { openDebugFile } from '../open/open-shaders';

/** A file that may be a shader's PDB. It is read only if a search needs it. */
export interface PdbFile {
  path: string;
  read(): Uint8Array;
}

/** What leads from a shader to its PDB. */
export interface PdbKeys {
  debugName?: string;
  /** The shader hash, in hexadecimal. */
  hash?: string;
}

/** The debug name and the shader hash of a shader, or of the container in a PDB. */
export function readPdbKeys(bytes: Uint8Array): PdbKeys {
  if (identify(bytes) !== 'container') return {};
  const container = readContainer(bytes);
  const [name, hashPart] = [findPart(container, 'ILDN'), findPart(container, 'HASH', 'PDBI')];
  const hash = hashPart?.name === 'PDBI' ? readPdbInfo(hashPart).hash : hashPart?.data;
  return {
    debugName: name && readDebugName(name).name,
    hash: hash && hash.length >= sizeOf(shaderHash) ? printHex(readRecord(shaderHash, hash, 0).digest) : undefined,
  };
}

const nameKey = (path: string): string =>
  path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1).toLowerCase();

function open(file: PdbFile): { bytes: Uint8Array; hash?: string } | DxError {
  return attempt(() => {
    const [shader] = openDebugFile(file.read());
    if (shader === undefined) throw new DxError('not-a-container', 'it is not a PDB');
    return { bytes: shader.bytes, hash: readPdbKeys(shader.bytes).hash };
  });
}

/** Finds the PDBs of shaders among the files of a folder. */
export class PdbIndex {
  private readonly byName = new Map<string, PdbFile[]>();
  private byHash: Map<string | undefined, PdbFile> | undefined;

  constructor(private readonly files: readonly PdbFile[]) {
    for (const file of files) {
      const namesakes = this.byName.get(nameKey(file.path));
      if (namesakes === undefined) this.byName.set(nameKey(file.path), [file]);
      else namesakes.push(file);
    }
  }

  /** A shader's PDB, opened: by debug name, else by shader hash. One of the right name from another build is refused. */
  find(shader: Uint8Array): { path: string; bytes: Uint8Array } {
    const { debugName, hash } = readPdbKeys(shader);
    if ((debugName ?? hash) === undefined) {
      throw new DxError('pdb-missing', 'the shader has neither a debug name nor a hash to find its PDB by');
    }
    let refusal = '';
    for (const file of this.candidates(debugName, hash)) {
      const pdb = open(file);
      if (pdb instanceof DxError) refusal ||= `; ${file.path} cannot be read: ${pdb.message}`;
      else if (hash === undefined || (pdb.hash ?? hash) === hash) return { path: file.path, bytes: pdb.bytes };
      else refusal ||= `; ${file.path} is from another build, with hash ${pdb.hash}`;
    }
    const keys = [debugName && `the name ${debugName}`, hash && `the hash ${hash}`].filter(Boolean).join(' or ');
    throw new DxError('pdb-missing', `no PDB of this shader was found by ${keys}${refusal}`);
  }

  private *candidates(debugName: string | undefined, hash: string | undefined): Generator<PdbFile> {
    if (debugName !== undefined) yield* this.byName.get(nameKey(debugName)) ?? [];
    if (hash === undefined) return;
    yield* this.byName.get(`${hash}.pdb`) ?? [];
    this.byHash ??= this.readHashes();
    const file = this.byHash.get(hash);
    if (file !== undefined) yield file;
  }

  /** The shaders themselves may lie in the same folder, with the same hashes, so only files named as PDBs count. */
  private readHashes(): Map<string | undefined, PdbFile> {
    const byHash = new Map<string | undefined, PdbFile>();
    for (const file of this.files.filter(({ path }) => /\.(?:pdb|lld)$/i.test(path))) {
      const pdb = open(file);
      if (!(pdb instanceof DxError)) byHash.set(pdb.hash, file);
    }
    return byHash;
  }
}
