/** Text or bytes, whole or in chunks. Chunks are for a task that does not join its outputs. */
export type Content = string | Uint8Array | Iterable<Uint8Array>;

/** The pieces to write in turn. */
export function piecesOf(content: Content): Iterable<string | Uint8Array> {
  return typeof content === 'string' || content instanceof Uint8Array ? [content] : content;
}
