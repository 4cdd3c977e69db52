import type { TextSink } from '@dxcontainer/format';
import { LineTables } from '../model/lines';

/** A sink that only counts lines. The printers note in its tables where each thing stands. */
export class LineCounter extends LineTables implements TextSink {
  constructor(public line: number) {
    super();
  }

  write(): void {}

  endLine(): void {
    this.line++;
  }
}
