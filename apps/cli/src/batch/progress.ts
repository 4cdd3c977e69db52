import { isTerminal, writeStandardError } from '../output/terminal';

const quietMilliseconds = 500;
const redrawMilliseconds = 100;

/** A count of finished files on a terminal, once a batch has run for a while. */
export class Progress {
  private nextDraw = Date.now() + quietMilliseconds;
  private shown = false;

  constructor(private readonly total: number) {}

  update(done: number): void {
    if (Date.now() < this.nextDraw || !isTerminal(2)) return;
    this.nextDraw = Date.now() + redrawMilliseconds;
    this.shown = true;
    writeStandardError(`\r${done} of ${this.total} files`);
  }

  /** Makes way for other output. */
  clear(): void {
    if (this.shown) writeStandardError('\r\x1b[K');
    this.shown = false;
  }
}
