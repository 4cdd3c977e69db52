import { type IrModule, type ModuleLines, sourceLines } from '@dxcontainer/bitcode';
import type { Finding } from '@dxcontainer/check';
import { MetadataError } from '@dxcontainer/dxil';
import { DxError, type Place } from '@dxcontainer/format';

/** What a finding concerns, by the names and numbers of the written module. */
type Subject = Pick<Finding, 'function' | 'instruction' | 'variable' | 'metadata'>;

/** Finds the lines of a listing from which the things in its module were parsed. */
export class ListingPlaces {
  private lines: ModuleLines | undefined;
  private texts: string[] | undefined;

  constructor(
    private readonly ir: IrModule,
    private readonly text: string,
    private readonly file: string | undefined,
  ) {}

  /** A finding about the whole shader has only the file. */
  ofFinding(subject: Subject): Place {
    const line = this.lineOf(subject);
    return line ? this.at(line) : { file: this.file };
  }

  /** An error with a part lies in the base. Any other lies in bitcode that nobody has seen, and is moved to the text. */
  placeError(error: DxError): DxError {
    const { code, reason, place } = error;
    if (place.line !== undefined) return error;
    if (place.part !== undefined) return new DxError(code, `in the base: ${reason}`, place);
    const own = error instanceof MetadataError ? this.lineOf({ metadata: error.node }) : undefined;
    const record = this.ir.namedMetadata.get(code === 'cannot-assemble' ? 'dx.shaderModel' : 'dx.entryPoints')?.at(0);
    return new DxError(code, reason, this.at(own || (record && this.ir.lines.get(record)) || 1));
  }

  private lineOf({ function: owner, variable, instruction = -1, metadata = -1 }: Subject): number | undefined {
    this.lines ??= sourceLines(this.ir);
    const name = owner ?? variable;
    if (name === undefined) return this.lines.node(metadata);
    return this.lines.instruction(name, instruction) || this.lines.node(metadata) || this.lines.global(name);
  }

  private at(line: number): Place {
    this.texts ??= this.text.split('\n');
    const lineText = this.texts[line - 1]?.trimEnd() ?? '';
    return { file: this.file, line, column: Math.max(lineText.search(/\S/), 0) + 1, lineText };
  }
}
