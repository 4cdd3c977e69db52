import { type Content, piecesOf } from './content';
import { openStream, type Stream } from './stream';

/** How many outputs share one stream: one after another, or as a JSON array (`json` for a batch, `json-array` always). */
export type Joins = 'text' | 'json' | 'json-array';

/** An output for standard output or `-o`. */
export interface StreamOutput {
  content: Content;
  isText: boolean;
}

/** Joins outputs on one stream. The stream opens with the first of them, so a failure leaves no file. */
export class JoinedOutput {
  private stream: Stream | undefined;
  private isArray: boolean;

  constructor(
    private readonly joins: Joins | undefined,
    private readonly path: string | undefined,
    isBatch: boolean,
  ) {
    this.isArray = joins === 'json-array' || (joins === 'json' && isBatch);
  }

  add(outputs: StreamOutput[], inBatch: boolean): void {
    // Short texts are gathered, since a write costs more than most of them took to make.
    let text = '';
    for (const { content, isText } of outputs) {
      this.isArray ||= this.joins === 'json' && inBatch;
      if (this.isArray) text += this.stream === undefined ? '[\n' : ',\n';
      this.stream ??= openStream(this.path, isText);
      for (const piece of piecesOf(content)) {
        if (typeof piece === 'string') text += this.isArray ? piece.trimEnd() : piece;
        if (typeof piece === 'string' && text.length < 65_536) continue;
        this.stream.write(text);
        if (typeof piece !== 'string') this.stream.write(piece);
        text = '';
      }
    }
    this.stream?.write(text);
  }

  /** Where all went well and there was nothing to say, an older report must still give way to an empty one. */
  finish(succeeded: boolean): void {
    const isEmpty = this.stream === undefined;
    if (this.isArray || (succeeded && this.joins !== undefined)) this.stream ??= openStream(this.path, true);
    if (this.isArray) this.stream?.write(isEmpty ? '[]\n' : '\n]\n');
    this.stream?.finish();
  }

  abandon(): void {
    this.stream?.abandon();
  }
}
