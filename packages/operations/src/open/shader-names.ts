import { attempt, DxError } from '@dxcontainer/format';
import { findPart, readContainer } from '@dxcontainer/reader';
import type { FoundContainer } from '@dxcontainer/unpack';
import { safeFileName, UniqueNames } from './file-names';

/** The usual extension of a container's file. */
export function containerExtension(bytes: Uint8Array): '.dxil' | '.dxbc' {
  const container = attempt(() => readContainer(bytes));
  return container instanceof DxError || !findPart(container, 'DXIL', 'ILDB', 'SRCI', 'PDBI') ? '.dxbc' : '.dxil';
}

/** Names the containers of one file in turn: by their C variable, or else by number. Each is a file name of its own. */
export function createShaderNamer(): (found: FoundContainer) => string {
  const names = new UniqueNames();
  let count = 0;
  return ({ variable, bytes }) => {
    const number = String(count++).padStart(4, '0');
    // No variable starts with a digit, so numbers need not be remembered.
    return (variable === undefined ? number : names.claim(safeFileName(variable))) + containerExtension(bytes);
  };
}
