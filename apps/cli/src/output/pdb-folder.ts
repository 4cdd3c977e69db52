import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Diagnostic } from '@dxcontainer/format';
import { equalBytes, printHex } from '@dxcontainer/format/bytes';
import { computeShaderHash } from '@dxcontainer/hash';
import { readFile } from '../input/read';
import { note } from './messages';
import { writeWholeFile } from './whole-file';

/**
 * Saves a PDB in a folder, and never replaces one: it may be the only copy of a release's sources. Builds with the same
 * code have the same debug name, so a namesake that differs goes in a subfolder that is named after its content.
 */
export function savePdb(
  folder: string,
  { name, bytes }: { name: string; bytes: Uint8Array },
  isOnlyCopy = false,
): Diagnostic[] {
  const plain = join(folder, name);
  const isTaken = existsSync(plain) && !equalBytes(readFile(plain), bytes);
  const path = isTaken ? join(folder, printHex(computeShaderHash(bytes)), name) : plain;
  if (!existsSync(path)) writeWholeFile(path, bytes, { isNew: true, isOnlyCopy });
  return isTaken ? [note(`its PDB is ${path}, since ${plain} is that of another build`)] : [];
}
