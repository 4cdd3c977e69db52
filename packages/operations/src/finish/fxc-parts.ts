import { type Diagnostic, type Part, type PartData, unlessDamaged } from '@dxcontainer/format';
import { type Container, findPart, readFeatures } from '@dxcontainer/reader';
import {
  deriveFeatures,
  deriveStatistics,
  type Instruction,
  type ProgramSurvey,
  surveyProgram,
} from '@dxcontainer/sm5';
import { writeFeatures, writeStatistics } from '@dxcontainer/writer';
import { type FxcNoticeCode, fxcNotice } from './fxc-notices';
import { updateReflection } from './fxc-reflection';

/** The Direct3D 9 programs of a level 9 target. */
export const level9Parts = ['Aon9', 'XNAP', 'XNAS'];

/** The parts that describe one compilation of the code, and mislead beside other code. */
const debugParts = ['SDBG', 'SPDB', 'ILDN', 'HASH'];

/** Edited code, with what is known of it. */
export interface EditedCode {
  program: Part;
  survey: ProgramSurvey;
  /** The code before the edit, if there was any. */
  baseProgram: Part | undefined;
  /** Whether only other parts were edited, so that what the compiler said of the code still holds. */
  isSameCode: boolean;
}

const linkageKey = (declarations: readonly Instruction[]): string =>
  JSON.stringify(declarations.map(({ name, words }) => [name, words]));

/** IFCE lists the classes for each interface, so it holds while the declarations of interfaces are the same. */
function hasSameLinkage({ survey, baseProgram }: EditedCode): boolean {
  if (baseProgram === undefined) return true;
  const before = unlessDamaged(() => surveyProgram(baseProgram));
  return before !== undefined && linkageKey(before.linkage) === linkageKey(survey.linkage);
}

function featuresPart(old: Part | undefined, survey: ProgramSurvey): PartData[] {
  const stated = old && unlessDamaged(() => readFeatures(old));
  const features = deriveFeatures(survey, Number((stated ?? 0n) & 0xffffn));
  // FXC writes the part only when a feature is needed.
  return features === 0 ? [] : [{ name: 'SFI0', data: writeFeatures(BigInt(features)) }];
}

/** The parts of a container whose code was edited: those that follow from the code anew, and none that is now untrue. */
export function updateParts(
  { parts }: Pick<Container, 'parts'>,
  code: EditedCode,
  notices: Diagnostic<FxcNoticeCode>[],
): PartData[] {
  const { program, survey } = code;
  const level9 = parts.map(({ name }) => name).filter((name) => level9Parts.includes(name));
  if (level9.length > 0) {
    const reason = `a level 9 program cannot follow an edit, so ${level9.join(', ')} was dropped; the shader now needs feature level 10`;
    notices.push(fxcNotice('level9-dropped', reason));
  }
  const updated = parts.flatMap((part): PartData[] => {
    const { name } = part;
    if (level9Parts.includes(name)) return [];
    if (code.isSameCode) return [part];
    if (name === program.name) return [program, ...featuresPart(findPart({ parts }, 'SFI0'), survey)];
    if (name === 'STAT') return [{ name, data: writeStatistics(deriveStatistics(survey)) }];
    if (name === 'IFCE') return hasSameLinkage(code) ? [part] : [];
    if (name !== 'RDEF') return name === 'SFI0' || debugParts.includes(name) ? [] : [part];
    const data = updateReflection(part, program, survey);
    if (typeof data !== 'string') return [{ name, data }];
    notices.push(fxcNotice('reflection-dropped', `RDEF was dropped, and with it the names of resources: ${data}`));
    return [];
  });
  if (survey.linkage.length > 0 && !updated.some(({ name }) => name === 'IFCE')) {
    const reason =
      'the code declares interfaces, and no IFCE part lists their classes, so Direct3D cannot link them; only a base with the same interfaces supplies it';
    notices.push(fxcNotice('no-interfaces', reason));
  }
  return updated;
}
