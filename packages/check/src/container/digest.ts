import { type Part, ShaderHashFlag } from '@dxcontainer/format';
import { equalBytes, printHex } from '@dxcontainer/format/bytes';
import { digestState } from '@dxcontainer/hash';
import { readShaderHash } from '@dxcontainer/reader';
import type { ShaderView } from '@dxcontainer/reflect';
import { type Finding, finding } from '../finding';

const digestFindings = {
  unsigned: [
    'digest-missing',
    'The digest is all zero, so Direct3D refuses the file: it was never signed, as when DXC runs with -Vd or without its validator.',
  ],
  stale: [
    'digest-stale',
    'The digest is stale, so Direct3D refuses the file: an edit or damage has changed its bytes since it was signed. If nobody meant to change it, get a fresh copy.',
  ],
  bypass: ['digest-bypass', 'The digest is the bypass mark, which older runtimes refuse.'],
  'preview-bypass': [
    'digest-preview-bypass',
    'The digest is the preview bypass mark, which loads only in developer mode with experimental shader models on.',
  ],
} as const;

/** Explains a header digest that is anything but right. */
export function checkDigest(container: Uint8Array): Finding[] {
  const state = digestState(container);
  if (state === 'signed') return [];
  const [code, message] = digestFindings[state];
  // A preview shader model needs developer mode whatever its digest is.
  return [finding(code, message, { offset: 4 }, state === 'preview-bypass' ? undefined : 'sign')];
}

/** Compares a HASH part with the bitcode of the DXIL part. */
export function checkShaderHash(view: ShaderView, hashPart: Part, dxilPart: Part): Finding[] {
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
  const computed = view.hash(dxilPart);
  if (equalBytes(digest, computed)) return [];
  const message = `The shader hash is ${printHex(digest)}, but the bitcode's is ${printHex(computed)}: an edit or damage has changed one of them, so tools will match the wrong PDB.`;
  return [finding('hash-mismatch', message, place, 'assemble')];
}
