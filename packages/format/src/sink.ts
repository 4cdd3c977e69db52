/** What a piece of a listing is, for colour and highlighting. */
export type TokenKind =
  'comment' | 'keyword' | 'opcode' | 'type' | 'number' | 'string' | 'local' | 'global' | 'metadata' | 'label';

/** Where a printer writes. The terminal, a file and the web app each bring their own. */
export interface TextSink {
  /** Adds text, without a line break, to the current line. White space and punctuation have no kind. */
  write(text: string, kind?: TokenKind): void;
  /** Ends the line. A line that shows bytes of the file gives their range. */
  endLine(start?: number, end?: number): void;
}
