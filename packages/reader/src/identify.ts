import {
  containerMagic,
  expectBytes,
  pdbMagic,
  readRecord,
  rootSignatureHeader,
  sizeOf,
  wordAt,
} from '@dxcontainer/format';
import { hasMagic } from '@dxcontainer/format/bytes';

/** What a binary file is. `program` is a DXIL or ILDB part on its own, and `root-signature` an RTS0 part. */
export type FileKind =
  'container' | 'bitcode' | 'program' | 'root-signature' | 'pdb' | 'spir-v' | 'direct3d9' | 'empty' | 'unknown';

const descriptions: Record<FileKind, string> = {
  container: 'a DXBC or DXIL container',
  bitcode: 'bare LLVM bitcode',
  program: 'a bare DXIL program part',
  'root-signature': 'a bare root signature (an RTS0 part)',
  pdb: 'a PDB',
  'spir-v': 'SPIR-V',
  direct3d9: 'Direct3D 9 bytecode (Shader Model 1 to 3)',
  empty: 'empty',
  unknown: 'of no known kind',
};

function isRootSignature(bytes: Uint8Array): boolean {
  const headerSize = sizeOf(rootSignatureHeader);
  if (bytes.length < headerSize) return false;
  const header = readRecord(rootSignatureHeader, bytes, 0);
  const startsAfterHeader =
    header.parametersOffset === headerSize || header.parametersOffset + header.numParameters === 0;
  return header.version >= 1 && header.version <= 3 && startsAfterHeader && header.flags < 0x10000;
}

/** Tells what a file is from its first bytes. */
export function identify(bytes: Uint8Array): FileKind {
  expectBytes(bytes, 'bytes');
  if (hasMagic(bytes, containerMagic)) return 'container';
  if (bytes.length === 0) return 'empty';
  if (hasMagic(bytes, 'BC\xc0\xde') || hasMagic(bytes, '\xde\xc0\x17\x0b')) return 'bitcode';
  // A stage below 256 leaves the fourth byte zero, which no text does.
  if (hasMagic(bytes, 'DXIL', 8) && bytes[3] === 0) return 'program';
  if (hasMagic(bytes, pdbMagic)) return 'pdb';
  const first = wordAt(bytes, 0);
  if (first === 0x07230203 || first === 0x03022307) return 'spir-v';
  if (first >>> 17 === 0x7fff && bytes[1] >= 1 && bytes[1] <= 3) return 'direct3d9';
  return isRootSignature(bytes) ? 'root-signature' : 'unknown';
}

/** A kind in words, to follow "the file is". */
export function describeKind(kind: FileKind): string {
  return descriptions[kind];
}
