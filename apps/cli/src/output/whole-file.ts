import {
  accessSync,
  closeSync,
  constants,
  fchmodSync,
  fchownSync,
  fsyncSync,
  lstatSync,
  mkdirSync,
  openSync,
  renameSync,
  rmSync,
  type Stats,
  writeSync,
} from 'node:fs';
import { dirname, sep } from 'node:path';
import { DxError } from '@dxcontainer/format';
import { temporaryPrefix } from '../input/paths';
import { type Content, piecesOf } from './content';
import { holdInterrupts } from './interrupts';

const temporaryName = `${temporaryPrefix}${process.pid}-${Math.random().toString(36).slice(2)}`;
let temporaryCount = 0;

/** The file that an output will replace. Renaming over it asks nothing of its permissions, so they are checked here. */
function replacedFile(path: string): Stats | undefined {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile()) return undefined;
  // Even the administrator is refused: version control marks a file so until it is checked out.
  if ((stats.mode & 0o222) === 0) throw new DxError('read-only', `not written, since ${path} is read-only`);
  accessSync(path, constants.W_OK);
  return stats;
}

function create(path: string, mode: number | undefined): number {
  try {
    return openSync(path, 'wx', mode);
  } catch {
    mkdirSync(dirname(path), { recursive: true });
    return openSync(path, 'wx', mode);
  }
}

/**
 * A file that appears whole or not at all: it is written under another name, and renamed when finished. It takes over
 * the permissions of the file that it replaces. Call `abandon` if any step throws.
 */
export class WholeFile {
  private readonly replaced: Stats | undefined;
  private readonly temporary: string;
  private readonly descriptor: number;
  private isOpen = true;

  /** `isNew` tells that no file can be there, which spares a look. */
  constructor(
    private readonly path: string,
    isNew = false,
  ) {
    this.replaced = isNew ? undefined : replacedFile(path);
    this.temporary = `${dirname(path)}${sep}${temporaryName}-${temporaryCount++}.tmp`;
    holdInterrupts();
    this.descriptor = create(this.temporary, this.replaced?.mode);
  }

  write(content: string | Uint8Array): void {
    const bytes = typeof content === 'string' ? Buffer.from(content) : content;
    for (let done = 0; done < bytes.length; ) done += writeSync(this.descriptor, bytes, done);
  }

  /** Makes sure that the bytes reach the disk before the old file goes. */
  flush(): void {
    fsyncSync(this.descriptor);
  }

  finish(): void {
    if (this.replaced !== undefined) {
      // Only the administrator can give a file away.
      if (process.getuid?.() === 0) fchownSync(this.descriptor, this.replaced.uid, this.replaced.gid);
      fchmodSync(this.descriptor, this.replaced.mode);
    }
    this.close();
    renameSync(this.temporary, this.path);
  }

  abandon(): void {
    if (this.isOpen) this.close();
    rmSync(this.temporary, { force: true });
  }

  private close(): void {
    this.isOpen = false;
    closeSync(this.descriptor);
  }
}

/** Writes a file whole or not at all, making its folder. `isOnlyCopy` takes the care that a replaced input needs. */
export function writeWholeFile(path: string, content: Content, { isNew = false, isOnlyCopy = false } = {}): void {
  const file = new WholeFile(path, isNew);
  try {
    for (const piece of piecesOf(content)) file.write(piece);
    if (isOnlyCopy) file.flush();
    file.finish();
  } catch (error) {
    file.abandon();
    throw error;
  }
}
