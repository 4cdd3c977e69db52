import {
  closeSync,
  fchmodSync,
  fsyncSync,
  mkdirSync,
  openSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, sep } from 'node:path';
import { type Content, piecesOf } from '../command';
import { realPathOf, temporaryPrefix } from './paths';

const temporaryName = `${temporaryPrefix}${process.pid}-${Math.random().toString(36).slice(2)}`;
let temporaryCount = 0;

/** A file that appears whole or not at all: it is written under another name, and renamed when finished. */
export class WholeFile {
  private readonly temporary: string;
  private readonly descriptor: number;

  constructor(private readonly path: string) {
    const folder = dirname(path);
    this.temporary = `${folder}${sep}${temporaryName}-${temporaryCount++}.tmp`;
    try {
      this.descriptor = openSync(this.temporary, 'wx');
    } catch {
      mkdirSync(folder, { recursive: true });
      this.descriptor = openSync(this.temporary, 'wx');
    }
  }

  write(content: string | Uint8Array): void {
    this.orAbandon(() => writeFileSync(this.descriptor, content));
  }

  /** Takes the permissions of the file that this one replaces, and makes sure that its bytes reach the disk first. */
  takeOver(): void {
    this.orAbandon(() => {
      fchmodSync(this.descriptor, statSync(this.path).mode);
      fsyncSync(this.descriptor);
    });
  }

  finish(): void {
    try {
      closeSync(this.descriptor);
      renameSync(this.temporary, this.path);
    } catch (error) {
      rmSync(this.temporary, { force: true });
      throw error;
    }
  }

  abandon(): void {
    if (!statSync(this.temporary, { throwIfNoEntry: false })) return;
    closeSync(this.descriptor);
    rmSync(this.temporary);
  }

  private orAbandon(step: () => void): void {
    try {
      step();
    } catch (error) {
      this.abandon();
      throw error;
    }
  }
}

/** Writes a file whole or not at all, making its folder. `replacesInput` takes the care that an only copy needs. */
export function writeWholeFile(path: string, content: Content, replacesInput = false): void {
  const file = new WholeFile(replacesInput ? realPathOf(path) : path);
  for (const piece of piecesOf(content)) file.write(piece);
  if (replacesInput) file.takeOver();
  file.finish();
}
