import { existsSync, readFileSync } from 'node:fs';
import { relative } from 'node:path';
import { decodeTextFile } from '@dxcontainer/reader/text';
import { readBytes } from '../tests/support/fixtures';
import { corpusFiles, corpusFolder } from './corpus';

/** A container with the listing that FXC printed for it. */
export interface FxcSample {
  name: string;
  bytes: Uint8Array;
  listing: string;
}

/** `fxc /Fh` writes the listing inside `#if 0`, then the bytes as a C array. */
const header = /^#if 0\n(.*?)^#endif[^{]*\{([\d,\s]+)\}/gms;

function samplesIn(path: string): FxcSample[] {
  const name = relative(corpusFolder, path);
  const text = decodeTextFile(readFileSync(path)).replaceAll('\r\n', '\n');
  if (!path.endsWith('.listing.txt')) {
    return [...text.matchAll(header)].map(([, listing, numbers]) => ({
      name,
      listing,
      bytes: Uint8Array.from(numbers.match(/\d+/g) ?? [], Number),
    }));
  }
  const container = path.replace(/listing\.txt$/, 'dxbc');
  return existsSync(container) ? [{ name, listing: text, bytes: readBytes(container) }] : [];
}

/** Each `NAME.dxbc` that has a `NAME.listing.txt`, and each shader of an `fxc /Fh` header. */
export function fxcSamples(): FxcSample[] {
  const samples = corpusFiles(/\.(listing\.txt|h|inc)$/).flatMap(samplesIn);
  if (samples.length === 0) throw new Error(`no FXC listing in ${corpusFolder}`);
  return samples;
}
