import { disassemble } from '@dxcontainer/disassemble';
import { attempt, DxError, TextBuffer } from '@dxcontainer/format';
import { equalBytes } from '@dxcontainer/format/bytes';
import { encodeUtf8 } from '@dxcontainer/format/text';
import { assemble } from '@dxcontainer/operations';
import { type Fault, faultsOf } from '../faults';
import type { SentText } from '../sent-text';
import type { Built } from './built';
import { readPartly } from './readable';

/** The compiler's listing as far as it can be printed, and why it ends there. */
export function printListing(bytes: Uint8Array): SentText & { faults: Fault[] } {
  const sink = new TextBuffer();
  let isWhole = true;
  const failure = attempt(() =>
    readPartly(bytes, (container) => {
      isWhole = container.problems.length === 0;
      disassemble(container, sink);
    }),
  );
  // FXC's listing counts no instructions when the part with the count is gone, which is untrue of a file cut short.
  const text = isWhole
    ? sink.toBytes()
    : encodeUtf8(sink.toString().replace(/^\/\/ Approximately 0 instruction.*\n/m, ''));
  return { text, faults: failure instanceof DxError ? faultsOf(failure) : [] };
}

export function printExactListing(bytes: Uint8Array): SentText {
  const sink = new TextBuffer();
  disassemble(bytes, sink, { exact: true });
  return { text: sink.toBytes() };
}

export async function buildListing(text: Blob, base: Uint8Array): Promise<Built> {
  const { container, notices } = assemble(await text.text(), { base });
  return { container, notices, isSame: equalBytes(container, base) };
}
