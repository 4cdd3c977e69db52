import { checkAgainstRootSignature, checkProgram, type Finding } from '@dxcontainer/check';
import { type Diagnostic, DxError, type Part, type PartData, type Place, unlessDamaged } from '@dxcontainer/format';
import { equalBytes } from '@dxcontainer/format/bytes';
import { digestState, signContainer, signInPlace } from '@dxcontainer/hash';
import { type Container, findPart, readRootSignature } from '@dxcontainer/reader';
import { growTemps, type ProgramSurvey } from '@dxcontainer/sm5';
import { writeContainer } from '@dxcontainer/writer';
import { listChangedParts } from './changed-parts';
import { type Examination, examine } from './fxc-examination';
import { type FxcNoticeCode, fxcNotice } from './fxc-notices';
import { level9Parts, updateParts } from './fxc-parts';
import { judgeErrors } from './refuse-errors';

/** What `finishFxc` needs to know of an edit. */
export interface FxcFinishOptions {
  /** The shader before the edit. */
  base?: Container;
  /** Takes the base's parts to describe its code even if its digest is stale, as they do for its own listing. */
  trustsBase?: boolean;
  /** Skips the checks. */
  unchecked?: boolean;
  /** The examination of the program, from a caller that had its instructions at hand. */
  examination?: Examination;
  /** Where a finding lies in the text that the user wrote. The finding's offset counts from the start of its part. */
  placeOf?(finding: Diagnostic): Place | undefined;
}

/** A signed shader, and what its user should know. */
export interface FinishedFxc {
  container: Uint8Array;
  notices: Diagnostic<FxcNoticeCode>[];
}

type Shader = Pick<Container, 'parts'>;

const shaderOf = (parts: readonly PartData[]): Shader => ({
  parts: parts.map(({ name, data }) => ({ name, offset: 0, data })),
});
const isError = ({ severity }: Diagnostic): boolean => severity === 'error';

/** The part of a container that holds Shader Model 4 or 5 code. */
export const fxcProgramOf = (shader: Shader): Part | undefined => findPart(shader, 'SHEX', 'SHDR');

function isUnchanged({ parts }: Shader, base: Container): boolean {
  const isSame = ({ name, data }: Part, index: number): boolean =>
    name === parts[index].name && equalBytes(data, parts[index].data);
  return parts.length === base.parts.length && base.parts.every(isSame);
}

function rootSignatureErrors(shader: Shader): Finding[] {
  const part = findPart(shader, 'RTS0');
  return part === undefined ? [] : checkAgainstRootSignature(shader, readRootSignature(part)).findings.filter(isError);
}

function errorsOfBase(base: Container | undefined): Finding[] {
  const program = base && fxcProgramOf(base);
  const findings = program && unlessDamaged(() => [...checkProgram(base, program), ...rootSignatureErrors(base)]);
  return findings?.filter(isError) ?? [];
}

function withEnoughTemps(program: Part, { phases }: ProgramSurvey, notices: Diagnostic<FxcNoticeCode>[]): Part {
  const short = phases.filter(({ declared, needed }) => needed > declared);
  if (short.length === 0) return program;
  const changes = new Set(short.map(({ declared, needed }) => `from ${declared} to ${needed}`));
  notices.push(fxcNotice('temps-grown', `dcl_temps was raised ${[...changes].join(' and ')}, to fit the code`));
  return { ...program, data: growTemps(program, phases) };
}

/**
 * Finishes an edit of a Shader Model 4 or 5 shader, given all its parts in order. It makes `dcl_temps` fit, derives
 * STAT and SFI0, updates or drops what described the old code, checks the code and signs the container.
 *
 * @throws FindingsError with the errors that the base did not have.
 */
export function finishFxc(
  parts: readonly PartData[],
  { base, trustsBase, unchecked, examination, placeOf }: FxcFinishOptions = {},
): FinishedFxc {
  const edited = shaderOf(parts);
  const stated = fxcProgramOf(edited);
  if (stated === undefined)
    throw new DxError('no-program', 'the container holds no Shader Model 4 or 5 code', { offset: 0 });
  const { survey, checker } = examination ?? examine(stated, unchecked);
  const findings = checker?.finish(edited, stated) ?? [];

  const notices: Diagnostic<FxcNoticeCode>[] = [];
  const program = withEnoughTemps(stated, survey, notices);
  const baseProgram = base && fxcProgramOf(base);
  // A stale digest means that the code may have been patched, and the other parts left behind.
  const isSameCode =
    base !== undefined &&
    baseProgram !== undefined &&
    equalBytes(program.data, baseProgram.data) &&
    (trustsBase === true || digestState(base.bytes) !== 'stale');
  const isBase = isSameCode && isUnchanged(edited, base);
  const finished = isBase ? parts : updateParts(edited, { program, survey, baseProgram, isSameCode }, notices);

  if (!unchecked) {
    const errors = [...findings.filter(isError), ...rootSignatureErrors(shaderOf(finished))];
    const warnings = findings
      .filter((finding) => !isError(finding))
      .map(({ offset, ...rest }) => ({ ...rest, ...placeOf?.({ offset, ...rest }) }));
    notices.push(...judgeErrors(errors, () => errorsOfBase(base), placeOf), ...warnings);
  }
  if (isBase) return { container: signContainer(base.bytes), notices };
  // The notices above have named these, and the program is what the user changed.
  const named = ['SHEX', 'SHDR', ...level9Parts, ...(finished.some(({ name }) => name === 'RDEF') ? [] : ['RDEF'])];
  const others = (list: readonly PartData[]): PartData[] => list.filter(({ name }) => !named.includes(name));
  if (base !== undefined) notices.push(...listChangedParts(others(base.parts), others(finished)));
  return { container: signInPlace(writeContainer(finished)), notices };
}
