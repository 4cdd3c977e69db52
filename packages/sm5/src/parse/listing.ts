import { DxError, enforceLimit, expectText, type Place } from '@dxcontainer/format';
import { hasRanges } from '../read/bindings';
import type { Instruction, Sm5Version } from '../tokens/model';
import type { SignatureKind } from '../tokens/semantics';
import { writeInstruction } from '../write/instruction';
import { TokenWriter } from '../write/token-writer';
import type { LineContext, RoundedLiteral } from './context';
import { Header } from './header';
import { type KnownLines, knownLinesFor, mostKnownLines } from './known-lines';
import { isDigit, lineEnd, placeOnLine, Scanner } from './scanner';
import type { SignatureRow } from './signature-row';
import { parseStatement, skipLineLabels } from './statement';
import { findCode, parseTarget } from './target';

/** What a listing holds. */
export interface Sm5Listing extends Sm5Version {
  /** The bytes of the SHDR or SHEX part. */
  program: Uint8Array;
  /** Where each instruction starts in `program`. */
  offsets: number[];
  /** The name of that part, if the listing states one. */
  partName?: string;
  /** The rows of each table that the listing has. */
  signatures: Partial<Record<SignatureKind, SignatureRow[]>>;
  /** `exact` is from `disassemble`'s option of that name, and `fxc` has the comments of FXC's rounded listing. */
  origin: 'exact' | 'fxc' | 'hand';
  /** The literals that have six decimals, by the position of their instruction. An exact listing has none. */
  rounded: Map<number, RoundedLiteral[]>;
  /** The Direct3D 9 code that was passed over, or an empty string. */
  level9: string;
  /** The parts of the shader that its comments tell of, and that cannot be built from them, such as RDEF. */
  otherParts: string[];
  /** Whether its comments say that it loads from UAVs of more than the basic formats. */
  notesTypedLoads: boolean;
  /** The place in the text of the instruction at a position, or of the target for -1. */
  placeOfInstruction(position: number): Place;
  /** The place in the text of a row or a literal. */
  placeOf(item: { at: number; line: number }): Place;
}

/** Is given each instruction as it is parsed, with its offset in the program. Equal lines share one object, so it must not be changed. */
interface InstructionVisitor {
  add(instruction: Instruction): void;
}

/** How to parse a listing. */
export interface Sm5ListingOptions {
  /** The listing's name, for the places of errors. */
  file?: string;
  /** Is called when the target is known, so that a caller can follow the code without decoding it again. */
  visitorFor?(version: Sm5Version): InstructionVisitor;
}

/** More than these would hide the first, which often causes the rest. */
const mostErrors = 20;

/** Parses a listing and writes each instruction at once, so that no model of a long program is held. */
class ListingParser {
  private readonly scanner: Scanner;
  private readonly header: Header;
  private readonly writer = new TokenWriter();
  private readonly errors: DxError[] = [];
  private readonly rounded = new Map<number, RoundedLiteral[]>();
  private readonly offsets: number[] = [];
  /** The index in the text and the line of the target, and then of each instruction. */
  private readonly starts: number[] = [];
  private readonly lines: number[] = [];

  private visitor: InstructionVisitor | undefined;

  constructor(
    text: string,
    private readonly options: Sm5ListingOptions,
  ) {
    this.scanner = new Scanner(text, options.file);
    this.header = new Header(this.scanner, (error) => this.report(error));
  }

  parse(): Sm5Listing {
    const { scanner, header, starts, lines, offsets, rounded } = this;
    scanner.onComment = (start, end) => header.addComment(start, end);
    const { version, level9 } = parseTarget(scanner);
    starts.push(scanner.text.lastIndexOf('_', scanner.at) - 'ps_5'.length);
    lines.push(scanner.line);
    scanner.onComment = (start, end) => header.addLateComment(start, end);
    if (scanner.peek() !== lineEnd) scanner.expected('the end of the line');
    this.visitor = this.options.visitorFor?.(version);
    this.parseCode({
      scanner,
      hasRanges: hasRanges(version),
      isFromFxc: header.isFromFxc && !header.isExact,
      rounded: [],
    });
    if (this.errors.length > 0) this.throwErrors();
    const { text, file } = scanner;
    return {
      majorVersion: version.majorVersion,
      minorVersion: version.minorVersion,
      shaderKind: version.shaderKind,
      program: this.writer.finish(version),
      offsets,
      partName: header.partName,
      signatures: header.signatures,
      origin: header.isExact ? 'exact' : header.isFromFxc ? 'fxc' : 'hand',
      rounded,
      level9,
      otherParts: [...header.otherParts],
      notesTypedLoads: header.notesTypedLoads,
      placeOfInstruction: (position) => placeOnLine(text, starts[position + 1], lines[position + 1], file),
      placeOf: ({ at, line }) => placeOnLine(text, at, line, file),
    };
  }

  private parseCode(context: LineContext): void {
    const { scanner } = this;
    const knownLines = knownLinesFor(scanner.text.length, context.hasRanges);
    for (;;) {
      try {
        while (findCode(scanner)) this.parseLine(context, knownLines);
        return;
      } catch (error) {
        if (!(error instanceof DxError) || this.errors.length >= mostErrors) throw error;
        // The writer's errors, such as that of an instruction that is too long, have no place of their own.
        const start = placeOnLine(scanner.text, this.starts.at(-1) ?? 0, this.lines.at(-1) ?? 1, scanner.file);
        this.report(error.place.line === undefined ? new DxError(error.code, error.reason, start) : error);
        this.skipBadStatement(start.lineText ?? '');
      }
    }
  }

  private parseLine(context: LineContext, knownLines: KnownLines): void {
    const { scanner, writer } = this;
    if (isDigit(scanner.current())) skipLineLabels(scanner);
    const [start, offset] = [scanner.at, writer.at];
    this.starts.push(start);
    this.lines.push(scanner.line);
    this.offsets.push(offset);
    scanner.skipRestOfLine();
    const text = scanner.text.slice(start, scanner.at);
    const known = knownLines.get(text);
    if (known === undefined) scanner.at = start;
    else writer.words(known.tokens);
    const instruction = known?.instruction ?? this.parseNewLine(context, text, knownLines);
    instruction.offset = offset;
    this.visitor?.add(instruction);
  }

  private parseNewLine(context: LineContext, text: string, knownLines: KnownLines): Instruction {
    const { scanner, writer } = this;
    const [line, offset] = [scanner.line, writer.at];
    context.rounded = [];
    const instruction = parseStatement(context);
    writeInstruction(writer, instruction);
    // A comment, a text in quotes and a rounded literal may each mean something else in another listing.
    const standsAlone = context.rounded.length === 0 && scanner.line === line && !/[/"]/.test(text);
    if (standsAlone && knownLines.size < mostKnownLines)
      knownLines.set(text, { instruction, tokens: writer.since(offset) });
    if (context.rounded.length > 0 && !this.header.isExact) this.rounded.set(this.offsets.length - 1, context.rounded);
    return instruction;
  }

  /** The further rows of an immediate constant buffer would each be an error of their own. */
  private skipBadStatement(firstLine: string): void {
    const { scanner } = this;
    do scanner.skipRestOfLine();
    while (
      /immediateConstantBuffer/i.test(firstLine) &&
      scanner.skipBlankLines() &&
      '{}'.includes(scanner.text[scanner.at])
    );
  }

  private report(error: DxError): void {
    this.errors.push(error);
    if (this.errors.length >= mostErrors) this.throwErrors();
  }

  private throwErrors(): never {
    const [{ code, reason, place }, ...others] = this.errors;
    throw new DxError(code, reason, place, others);
  }
}

/**
 * Parses a listing of Shader Model 4.0 to 5.1 into the bytes of its program and the rows of its signatures. It takes
 * each literal as written, and does not judge the code. `assemble` of `@dxcontainer/operations` makes a whole shader.
 *
 * ```ts
 * const { program } = parseSm5Listing('cs_5_0\ndcl_thread_group 8, 8, 1\nret', { file: 'empty.asm' });
 * ```
 *
 * Throws a `DxError` with the line and column of the first fault, and further faults in its `others`.
 */
export function parseSm5Listing(text: string, options: Sm5ListingOptions = {}): Sm5Listing {
  expectText(text, 'text');
  enforceLimit('textBytes', text.length, 'characters of a listing');
  return new ListingParser(text, options).parse();
}
