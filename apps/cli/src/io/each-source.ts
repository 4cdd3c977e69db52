import { UsageError } from '../command';
import { describeFailure } from './failure';
import { Progress } from './progress';
import { labelOf } from './read';
import type { Source, Sources } from './sources';
import { ClosedPipe, writeStandardError } from './terminal';

/** Runs a command that places its own outputs. A bad input gets its message and the rest go on. */
export class SourceLoop {
  /** The exit status so far. */
  status = 0;
  readonly progress: Progress;

  constructor(private readonly sources: Sources) {
    this.progress = new Progress(sources.files.length);
  }

  run(work: (source: Source) => void): void {
    for (const [index, source] of this.sources.files.entries()) {
      this.guard(labelOf(source), () => work(source));
      this.progress.update(index + 1);
    }
    this.progress.clear();
  }

  guard(label: string, work: () => void): void {
    try {
      work();
    } catch (error) {
      if (error instanceof ClosedPipe) throw error;
      this.progress.clear();
      writeStandardError(describeFailure(error, label, this.sources.isBatch));
      this.status = Math.max(this.status, error instanceof UsageError ? 2 : 1);
    }
  }
}

/** A count with its noun. */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
