import { expectArray, type RootSignature, unlessDamaged } from '@dxcontainer/format';
import { findPart, readRootSignature } from '@dxcontainer/reader';
import { type Outline, reflectOutline, type Stage } from '@dxcontainer/reflect';
import { printRootSignature } from '@dxcontainer/root-signature';
import { type CheckOptions, checkFile } from '../container/check-file';
import { type OpenedFile, openFile } from '../container/open-file';
import { type Finding, finding, hasErrors } from '../finding';
import { checkTessellatorOutput, type Link, linkStages } from './links';
import { checkFirst, checkLast, checkOrder, rankOf } from './order';
import { repackInputs } from './repack';

/** One file of a pipeline. */
export interface PipelineInput {
  file: string;
  bytes: Uint8Array;
}

/** What was found in one file of a pipeline. A fault between two stages is listed with the later one. */
export interface StageReport {
  file: string;
  /** Left out for a root signature, and for a file that cannot be read. */
  stage?: Stage;
  /** The file of the stage before. */
  previous?: string;
  findings: Finding[];
  /** Its signatures beside those of the stage before. */
  links: Link[];
}

interface Member {
  file: string;
  opened: OpenedFile;
  outline?: Outline;
  embedded?: RootSignature;
  /** Whether the file is a root signature and nothing else. */
  isRootSignature?: boolean;
}

/** Damage is left to `checkFile` to report. */
function openMember({ file, bytes }: PipelineInput): Member {
  const opened = openFile(bytes);
  const container = opened.view;
  const { outline } = reflectOutline(container);
  const rts0 = findPart(container, 'RTS0');
  const embedded = rts0 && unlessDamaged(() => readRootSignature(rts0));
  return {
    file,
    opened,
    outline: outline.stage === undefined ? undefined : (outline as Outline),
    embedded,
    isRootSignature: rts0 !== undefined && container.parts.length === 1,
  };
}

/** The first line in which two root signatures differ, in words. */
function describeDifference(own: RootSignature, other: RootSignature): string | undefined {
  if (JSON.stringify(own) === JSON.stringify(other)) return undefined;
  const [lines, otherLines] = [own, other].map((signature) => {
    const text = unlessDamaged(() => printRootSignature(signature));
    return text === undefined ? [] : text.split('\n').map((line) => line.trim().replace(/,$/, ''));
  });
  const at = lines.findIndex((line, index) => line !== otherLines[index]);
  return at < 0
    ? undefined
    : `it has ${lines[at] || 'nothing more'} where that has ${otherLines[at] || 'nothing more'}`;
}

function compareRootSignatures({ embedded }: Member, shared: RootSignature | undefined, owner?: Member): Finding[] {
  const difference = embedded && shared && describeDifference(embedded, shared);
  if (difference === undefined) return [];
  if (owner === undefined) {
    return [
      finding(
        'pipeline-root-signature-overridden',
        `The embedded root signature is not the given one, which takes its place: ${difference}.`,
      ),
    ];
  }
  return [
    finding(
      'pipeline-root-signatures-differ',
      `The root signature differs from that of ${owner.file}: ${difference}. Compile all stages with one.`,
    ),
  ];
}

function checkPlace(stages: Outline[], index: number): Pick<StageReport, 'findings' | 'links'> {
  const [previous, outline] = [stages[index - 1], stages[index]];
  const misplaced = previous && checkOrder(previous.stage, outline.stage);
  const { findings, links } =
    previous && !misplaced
      ? linkStages(previous, outline)
      : { findings: misplaced ? [misplaced] : checkFirst(outline), links: [] };
  if (previous && hasErrors(findings) && repackInputs(previous, outline).errors.length === 0) {
    for (const found of findings) if (found.severity === 'error') found.mend = 'link-to';
  }
  if (outline.stage === 'geometry' && stages[index - 2]?.stage === 'hull')
    findings.push(...checkTessellatorOutput(stages[index - 2], outline));
  if (index === stages.length - 1) findings.push(...checkLast(outline));
  if (outline.format !== stages[0].format) {
    const [own, other] = [outline, stages[0]].map(
      ({ stage, format, shaderModel }) => `${stage} shader is ${format.toUpperCase()} (Shader Model ${shaderModel})`,
    );
    findings.push(
      finding(
        'pipeline-mixed-formats',
        `The ${own}, but the ${other}, and a pipeline cannot mix them. Compile all stages with DXC, or all with FXC.`,
      ),
    );
  }
  return { findings, links };
}

/**
 * Checks the shaders of one pipeline, given in any order: each by itself, against the pipeline's root signature, and
 * against the stage before it. A root signature may be among the files. The reports are in the order of the stages.
 *
 * ```ts
 * console.log(printPipeline(checkPipeline([{ file: 'vs', bytes: vertex }, { file: 'ps', bytes: pixel }])));
 * ```
 *
 * Damage is a finding. It throws only for an argument of the wrong type.
 */
export function checkPipeline(inputs: readonly PipelineInput[], options: CheckOptions = {}): StageReport[] {
  expectArray(inputs, 'inputs');
  const members = inputs
    .map(openMember)
    .sort((left, right) => rankOf(left.outline?.stage) - rankOf(right.outline?.stage));
  const shaders = members.filter(({ outline }) => outline !== undefined);
  const stages = shaders.map(({ outline }) => outline as Outline);
  const positions = new Map(stages.map((outline, index) => [outline, index]));
  const given = options.rootSignature ?? members.find(({ isRootSignature }) => isRootSignature)?.embedded;
  const owner = given === undefined ? members.find(({ embedded }) => embedded) : undefined;
  const shared = given ?? owner?.embedded;
  return members.map((member) => {
    const { file, opened, outline, embedded } = member;
    const own = checkFile(opened, { rootSignature: given ?? (embedded ? undefined : shared) });
    const { findings, links } = outline
      ? checkPlace(stages, positions.get(outline) as number)
      : { findings: [], links: [] };
    if (outline === undefined && !member.isRootSignature) {
      own.push(
        finding('pipeline-stages', 'The file holds no shader that can be read, so it has no place in the pipeline.'),
      );
    }
    return {
      file,
      stage: outline?.stage,
      previous: outline && shaders[(positions.get(outline) as number) - 1]?.file,
      findings: own.concat(findings, compareRootSignatures(member, shared, owner)),
      links,
    };
  });
}
