import { type Part, ShaderHashFlag } from '@dxcontainer/format';
import { equalBytes, printHex } from '@dxcontainer/format/bytes';
import { computeShaderHash, digestState } from '@dxcontainer/hash';
import { readProgram, readShaderHash } from '@dxcontainer/reader';
import { type Finding, finding } from '../finding';

const mend = 'Run "dxcontainer sign --in-place" on the file.';

/** Explains a header digest that is anything but right. */
export function checkDigest(container: Uint8Array): Finding[] {
  const place = { offset: 4 };
  switch (digestState(container)) {
    case 'signed':
      return [];
    case 'unsigned':
      return [
        finding(
          'digest-missing',
          `The digest is all zero, so Direct3D refuses the file: it was never signed, as when DXC runs with -Vd or without its validator. ${mend}`,
          place,
        ),
      ];
    case 'stale':
      return [
        finding(
          'digest-stale',
          `The digest is stale, so Direct3D refuses the file: its bytes have changed since it was signed. ${mend}`,
          place,
        ),
      ];
    case 'bypass':
      return [finding('digest-bypass', `The digest is the bypass mark, which older runtimes refuse. ${mend}`, place)];
    case 'preview-bypass':
      return [
        finding(
          'digest-preview-bypass',
          `The digest is the preview bypass mark, which loads only in developer mode with experimental shader models on. ${mend}`,
          place,
        ),
      ];
  }
}

/** Compares a HASH part with the bitcode of the DXIL part. */
export function checkShaderHash(hashPart: Part, dxilPart: Part): Finding[] {
  const { flags, digest } = readShaderHash(hashPart);
  const place = { part: hashPart.name, offset: hashPart.offset };
  if (flags & ShaderHashFlag.IncludesSource) {
    return [
      finding(
        'hash-unverifiable',
        'The shader hash also covers the source, so it cannot be verified from this file.',
        place,
      ),
    ];
  }
  const computed = computeShaderHash(readProgram(dxilPart).bitcode);
  if (equalBytes(digest, computed)) return [];
  const message = `The shader hash is ${printHex(digest)}, but the bitcode's is ${printHex(computed)}: one has changed since the build, so tools will match the wrong PDB. Run "dxcontainer assemble" to write it anew.`;
  return [finding('hash-mismatch', message, place)];
}
