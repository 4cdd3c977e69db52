import { listingLines } from '@dxcontainer/bitcode';
import { disassemble } from '@dxcontainer/disassemble';
import { attempt, DxError, type Part, type TextSink, type TokenKind, unlessDamaged } from '@dxcontainer/format';
import { findPart, holdsModule } from '@dxcontainer/reader';
import { isCodeReplaced, type ShaderView } from '@dxcontainer/reflect';
import { type Violation, validateModule } from '@dxcontainer/validate';
import type { Finding } from '../finding';
import { checkProgram } from '../program';

/** Learns where things are in a listing, and keeps no text. */
class ListingIndex implements TextSink {
  /** The first line after the header, which is all comments. */
  firstCodeLine: number | undefined;
  /** By the offset in the file of the bytes that a line shows. */
  readonly lines = new Map<number, number>();
  private line = 1;

  write(text: string, kind?: TokenKind): void {
    if (kind !== 'comment' && text.trim() !== '') this.firstCodeLine ??= this.line;
  }

  endLine(start?: number): void {
    if (start !== undefined && !this.lines.has(start)) this.lines.set(start, this.line);
    this.line++;
  }
}

function indexListing(view: ShaderView, { name }: Part): ListingIndex | undefined {
  const index = new ListingIndex();
  return attempt(() => disassemble(view, index, { part: name })) instanceof DxError ? undefined : index;
}

/** Checks the instructions of FXC's program. It throws where they cannot be decoded. */
export function checkSm5Code(view: ShaderView, program: Part): Finding[] {
  const findings = checkProgram(view, program);
  const index = findings.length === 0 ? undefined : indexListing(view, program);
  return findings.map((found) => ({ ...found, listingLine: index?.lines.get(found.offset ?? -1) }));
}

function validatePart(view: ShaderView, part: Part): Violation[] {
  const readReflection = (): ReturnType<ShaderView['bitcode']> | undefined => {
    const described = findPart(view, 'STAT', 'ILDB');
    const isTrue = described !== undefined && holdsModule(described) && !isCodeReplaced(view);
    return isTrue ? unlessDamaged(() => view.bitcode(described)) : undefined;
  };
  return validateModule(view.bitcode(part), { analysis: unlessDamaged(() => view.analysis(part)), readReflection });
}

/** The debug module has the same code, and so the same violations in the same order, but knows their HLSL lines. */
function addSources(view: ShaderView, violations: Violation[]): void {
  const debug = findPart(view, 'ILDB');
  if (debug === undefined || isCodeReplaced(view)) return;
  const keyOf = ({ code, function: name }: Violation): string => `${code} ${name}`;
  const waiting = new Map<string, Violation[]>();
  for (const twin of unlessDamaged(() => validatePart(view, debug))?.reverse() ?? []) {
    if (waiting.get(keyOf(twin))?.push(twin) === undefined) waiting.set(keyOf(twin), [twin]);
  }
  for (const violation of violations) violation.source ??= waiting.get(keyOf(violation))?.pop()?.source;
}

/** Validates the module of a DXIL part. It throws where that is no bitcode at all. */
export function checkDxilCode(view: ShaderView, program: Part): Finding[] {
  const violations = validatePart(view, program);
  if (violations.every((each) => (each.function ?? each.variable ?? each.metadata) === undefined)) return violations;
  addSources(view, violations);
  const first = indexListing(view, program)?.firstCodeLine;
  const lines = first === undefined ? undefined : listingLines(view.bitcode(program), first);
  return violations.map((violation) => {
    const { function: name, instruction = -1, metadata = -1, variable = name } = violation;
    const listingLine =
      lines?.instruction(name ?? '', instruction) ?? lines?.node(metadata) ?? lines?.global(variable ?? '');
    return { ...violation, listingLine };
  });
}
