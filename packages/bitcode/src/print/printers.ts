import type { TextSink } from '@dxcontainer/format';
import { printMetadataName } from '@dxcontainer/ir-text';
import type { Module } from '../model/module';
import { metadataKindsOf } from '../read/metadata';
import type { LineCounter } from './line-counter';
import { MetadataPrinter } from './metadata';
import { Spelling } from './spelling';
import type { Survey } from './survey';
import { Token, TokenWriter } from './tokens';

/** What the printers of one module share. */
export class Printers {
  /** Writes to `sink` too. */
  readonly out: TokenWriter;
  readonly spelling: Spelling;
  readonly metadata: MetadataPrinter;
  private readonly attachmentNames = new Map<number, Token>();

  constructor(
    private readonly module: Module,
    readonly survey: Survey,
    readonly sink: TextSink,
    /** The sink again, when it asks for the line of each thing. */
    readonly counter?: LineCounter,
  ) {
    this.out = new TokenWriter(sink);
    this.spelling = new Spelling(module, survey.structs);
    this.metadata = new MetadataPrinter(sink, this.out, this.spelling, survey);
  }

  /** Such as `!tbaa`, with the space after it. */
  attachmentName(kind: number): Token {
    let name = this.attachmentNames.get(kind);
    if (name === undefined) {
      name = new Token(`${printMetadataName(metadataKindsOf(this.module).get(kind) ?? '')} `, 'metadata');
      this.attachmentNames.set(kind, name);
    }
    return name;
  }
}
