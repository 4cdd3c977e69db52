import type { TextSink } from '@dxcontainer/format';
import type { Module } from '../model/module';
import { MetadataPrinter } from './metadata';
import { Spelling } from './spelling';
import type { Survey } from './survey';
import { TokenWriter } from './tokens';

/** What the printers of one module share. */
export class Printers {
  /** Writes to `sink` too. */
  readonly out: TokenWriter;
  readonly spelling: Spelling;
  readonly metadata: MetadataPrinter;

  constructor(
    module: Module,
    readonly survey: Survey,
    readonly sink: TextSink,
  ) {
    this.out = new TokenWriter(sink);
    this.spelling = new Spelling(module, survey.structs);
    this.metadata = new MetadataPrinter(sink, this.spelling, survey);
  }
}
