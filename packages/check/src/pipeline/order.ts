import type { Outline, Stage } from '@dxcontainer/reflect';
import { type Finding, finding } from '../finding';

/** The stages in the order in which they run, each with those that may come straight before it. */
const predecessors = new Map<Stage, Stage[]>([
  ['amplification', []],
  ['mesh', ['amplification']],
  ['vertex', []],
  ['hull', ['vertex']],
  ['domain', ['hull']],
  ['geometry', ['vertex', 'domain']],
  ['pixel', ['vertex', 'domain', 'geometry', 'mesh']],
]);

/** Sorts stages as they run. Those that belong to no graphics pipeline come last. */
export function rankOf(stage: Stage | undefined): number {
  const rank = [...predecessors.keys()].indexOf(stage as Stage);
  return rank < 0 ? predecessors.size : rank;
}

const article = (stage: Stage): string => (stage === 'amplification' || stage === 'unknown' ? 'an' : 'a');

/** Whether a stage can follow another. A finding says why not. */
export function checkOrder(previous: Stage, stage: Stage): Finding | undefined {
  const allowed = predecessors.get(stage);
  if (allowed?.includes(previous)) return undefined;
  if (allowed === undefined) {
    return finding(
      'pipeline-stages',
      `This is ${article(stage)} ${stage} shader, which cannot be in one pipeline with ${article(previous)} ${previous} shader.`,
    );
  }
  if (previous === stage)
    return finding(
      'pipeline-stages',
      `The pipeline has more than one ${stage} shader. Give the shaders of one pipeline at a time.`,
    );
  const needs =
    allowed.length === 0 ? 'starts a pipeline' : `follows ${article(allowed[0])} ${allowed.join(' or ')} shader`;
  return finding(
    'pipeline-stages',
    `The ${stage} shader ${needs}, but here the one before it is ${article(previous)} ${previous} shader.`,
  );
}

const incomplete = (message: string): Finding[] => [finding('pipeline-incomplete', `${message}, and none was given.`)];

/** Warns where a pipeline cannot start with this stage. */
export function checkFirst({ stage, payloadSize }: Outline): Finding[] {
  const needed = predecessors.get(stage) ?? [];
  if (needed.length === 0 || (stage === 'mesh' && !payloadSize)) return [];
  return incomplete(`The ${stage} shader needs ${article(needed[0])} ${needed.join(' or ')} shader before it`);
}

/** Warns where a pipeline cannot end with this stage. */
export function checkLast({ stage }: Outline): Finding[] {
  if (stage !== 'hull' && stage !== 'amplification') return [];
  return incomplete(`The ${stage} shader needs a ${stage === 'hull' ? 'domain' : 'mesh'} shader after it`);
}
