import type { ErrorCode } from '@dxcontainer/format';
import {
  type DescriptorRange,
  RootFlag,
  type RootParameter,
  type RootSignature,
  type StaticSampler,
} from '@dxcontainer/format';
import type { ElementOrder, RootSignatureDefinition } from './definition';
import { type ElementSyntax, type Fields, isTable } from './grammar';
import { Marks } from './marks';
import { type Span, type TextError, type TextPlace, textError } from './source';
import { validateRootSignature } from './validate';

/** An element that is being read. */
export type DraftElement = Fields & { ranges?: DescriptorRange[] };

interface Problem extends Span {
  code: ErrorCode;
  reason: string;
  other?: Span;
}

/** More errors than this help nobody, and are only counted. */
const maxErrors = 1000;

/** Gathers a root signature from text or metadata with the place of each piece, so that faults can point at them. */
export class Draft {
  readonly signature: RootSignature;
  private readonly order: ElementOrder = [];
  readonly marks = new Marks();
  private readonly problems: Problem[] = [];
  /** Elements that were not read whole. Faults found in them may be the reader's own guesses. */
  private readonly broken = new Set<object | undefined>();
  private hasFlags = false;

  constructor(
    version: number,
    private readonly locate: (span: Span) => TextPlace,
    readonly unchecked = false,
  ) {
    this.signature = { version, flags: 0, parameters: [], staticSamplers: [] };
  }

  /** Whether further errors will only be counted, so that wording them well is wasted. */
  get isFull(): boolean {
    return this.problems.length >= maxErrors;
  }

  /** A new element with every default. */
  create(syntax: ElementSyntax): DraftElement {
    const element: DraftElement = { ...syntax.blank };
    if (isTable(syntax)) element.ranges = [];
    return element;
  }

  /** Records an error of spelling. `element` is the one that it leaves incomplete. */
  fail(reason: string, { start, end }: Span, element?: object): void {
    this.problems.push({ code: 'rootsig-syntax', reason, start, end });
    if (element !== undefined) this.broken.add(element);
  }

  /** Adds a finished element to the root signature, or a range to its table. */
  add(element: DraftElement, { role }: ElementSyntax, span: Span, table?: DraftElement): void {
    this.marks.add(role === 'flags' ? this.signature : element, undefined, span.start, span.end);
    if (role === 'range') {
      table?.ranges?.push(element as DescriptorRange);
      return;
    }
    this.order.push(role);
    if (role === 'parameter') this.signature.parameters.push(element as unknown as RootParameter);
    else if (role === 'sampler') this.signature.staticSamplers.push(element as StaticSampler);
    else if (this.hasFlags) this.fail('RootFlags is given twice; join the flags with |', span);
    else [this.signature.flags, this.hasFlags] = [element.flags ?? 0, true];
  }

  /** Applies the kind of a library subobject, which says for itself whether it is local. */
  setScope(isLocal: boolean): void {
    if (isLocal) {
      if (!this.hasFlags) this.order.unshift('flags');
      this.signature.flags = (this.signature.flags | RootFlag.LocalRootSignature) >>> 0;
    } else if (this.signature.flags & RootFlag.LocalRootSignature) {
      const span = this.marks.lookUp([this.signature])(this.signature) as Span;
      this.fail('a GlobalRootSignature cannot have the flag LOCAL_ROOT_SIGNATURE', span);
    }
  }

  private addFaults(): void {
    const faults = validateRootSignature(this.signature).filter(
      ({ element, other }) => !this.broken.has(element) && !this.broken.has(other),
    );
    if (faults.length === 0) return;
    const spanOf = this.marks.lookUp(faults.flatMap(({ element, other }) => [element, other]));
    for (const { code, reason, element, field, other } of faults) {
      const { start, end } = spanOf(element, field) ?? { start: 0, end: 0 };
      this.problems.push({ code, reason, start, end, other: spanOf(other) });
    }
  }

  private toError(problem: Problem): TextError {
    const place = this.locate(problem);
    if (problem.other === undefined) return textError(problem.code, problem.reason, place);
    const { file, line, column } = this.locate(problem.other);
    const where = file === place.file ? `line ${line}, column ${column}` : `${file}:${line}:${column}`;
    return textError(problem.code, `${problem.reason}; the other is at ${where}`, place);
  }

  /** Validates, unless `unchecked`, and places every error. */
  finish(origin: RootSignatureDefinition['origin'], name?: string): RootSignatureDefinition {
    if (!this.unchecked) this.addFaults();
    const problems = this.problems.sort((left, right) => left.start - right.start);
    const errors = problems.slice(0, maxErrors).map((problem) => this.toError(problem));
    if (problems.length > maxErrors) {
      const reason = `${problems.length - maxErrors} more errors follow from here on`;
      errors.push(textError('limit', reason, this.locate(problems[maxErrors])));
    }
    return { origin, name, signature: this.signature, order: this.order, errors };
  }
}
