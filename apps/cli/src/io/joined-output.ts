import { piecesOf, type SharedOptions, type Task } from '../command';
import type { Outcome } from './outcome';
import { checkNotTerminal, openStream, type Stream } from './stream';

/** Joins outputs on one stream. The stream opens with the first of them, so a failure leaves no file. */
export class JoinedOutput {
  private stream: Stream | undefined;
  private isArray: boolean;

  constructor(
    private readonly joins: Task['joins'],
    private readonly options: SharedOptions,
    isBatch: boolean,
  ) {
    this.isArray = options.outDir === undefined && (joins === 'json-array' || (joins === 'json' && isBatch));
  }

  add({ outputs, inBatch }: Outcome): void {
    for (const { content, isText } of outputs) {
      if (!isText) checkNotTerminal(this.options.output);
      this.isArray ||= this.joins === 'json' && inBatch;
      const isFirst = this.stream === undefined;
      this.stream ??= openStream(this.options.output);
      if (this.isArray) this.stream.write(isFirst ? '[\n' : ',\n');
      for (const piece of piecesOf(content))
        this.stream.write(this.isArray && typeof piece === 'string' ? piece.trimEnd() : piece);
    }
  }

  finish(): void {
    if (this.isArray) {
      const ending = this.stream === undefined ? '[]\n' : '\n]\n';
      this.stream ??= openStream(this.options.output);
      this.stream.write(ending);
    }
    this.stream?.finish();
  }

  abandon(): void {
    this.stream?.abandon();
  }
}
