import type { BitstreamWriter } from '../bitstream/writer';
import { Block, MetadataCode } from '../codes/records';
import type { IrAttachment } from '../ir/model';
import { startBlock } from './abbreviations';
import { visitPartsFirst, type Walk } from './post-order';

/** The kinds of attachment that LLVM 3.7 always has, by number. */
const builtInKinds = /* @__PURE__ */ `dbg tbaa prof fpmath range tbaa.struct invariant.load alias.scope noalias
  nontemporal llvm.mem.parallel_loop_access nonnull dereferenceable dereferenceable_or_null`.split(/\s+/);

/**
 * Numbers the kinds of attachment. A listing shows an instruction's attachments in the order of these numbers, so a kind
 * comes after those that it was seen to follow.
 */
export class KindNumbering implements Walk<string> {
  private readonly numbers = new Map(builtInKinds.map((kind, number) => [kind, number]));
  /** For each kind that has no number yet, those that it follows. */
  private readonly earlier = new Map<string, Set<string>>();

  meet(attachments: readonly IrAttachment[]): void {
    for (const [index, { kind }] of attachments.entries()) {
      if (this.numbers.has(kind)) continue;
      const earlier = this.earlier.get(kind) ?? new Set();
      this.earlier.set(kind, index === 0 ? earlier : earlier.add(attachments[index - 1].kind));
    }
  }

  /** Gives the numbers, and writes their block. */
  write(writer: BitstreamWriter): void {
    for (const kind of this.earlier.keys()) visitPartsFirst(kind, this);
    startBlock(writer, Block.Metadata);
    for (const [kind, number] of this.numbers) {
      writer.add(number);
      writer.addText(kind);
      writer.emit(MetadataCode.Kind);
    }
    writer.endBlock();
  }

  of(kind: string): number {
    return this.numbers.get(kind) ?? 0;
  }

  enter(kind: string): readonly string[] | undefined {
    const earlier = this.earlier.get(kind);
    this.earlier.delete(kind);
    return earlier && [...earlier];
  }

  leave(kind: string): void {
    this.numbers.set(kind, this.numbers.size);
  }
}
