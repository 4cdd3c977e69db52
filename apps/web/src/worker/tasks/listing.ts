import { disassemble } from '@dxcontainer/disassemble';
import { attempt, DxError, TextBuffer, type TextSink, type TokenKind } from '@dxcontainer/format';
import { type StyledText, tokenKinds } from '../../code/styled-text';
import type { Fault } from '../faults';
import { faultsOf } from '../faults';

/** Gathers text, and the kind of each of its UTF-16 code units, which is how the editor counts. */
class StyledSink implements TextSink {
  readonly text = new TextBuffer();
  readonly kinds = new TextBuffer();

  write(text: string, kind?: TokenKind): void {
    this.text.write(text);
    this.mark(text.length, kind === undefined ? 0 : tokenKinds.indexOf(kind) + 1);
  }

  endLine(): void {
    this.text.endLine();
    this.mark(1, 0);
  }

  private mark(count: number, kind: number): void {
    const { kinds } = this;
    kinds.reserve(count);
    for (let left = count; left > 0; left--) kinds.bytes[kinds.length++] = kind;
  }
}

/** The listing as far as it can be printed, and why it ends there. */
export function printListing(bytes: Uint8Array): StyledText & { faults: Fault[] } {
  const sink = new StyledSink();
  const failure = attempt(() => disassemble(bytes, sink));
  const faults = failure instanceof DxError ? faultsOf(failure) : [];
  return { text: sink.text.toBytes(), kinds: sink.kinds.toBytes(), faults };
}
