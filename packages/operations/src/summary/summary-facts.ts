import { printCount } from '@dxcontainer/format/text';
import type { DigestState } from '@dxcontainer/hash';
import type { Programless, StageFacts } from '@dxcontainer/reflect';
import type { Summary } from './summarise';

const programless: Record<Programless, string> = {
  effect: 'FXC effect',
  'effect-expression': 'expression of an FXC effect',
  'fxc-library': 'FXC function library',
  'root-signature': 'root signature',
  'no-program': 'container without a program',
};

const digests: Record<DigestState, string> = {
  signed: 'signed',
  unsigned: 'unsigned',
  bypass: 'bypass value',
  'preview-bypass': 'preview bypass value',
  stale: 'stale: it does not match the bytes',
};

/** `rayGeneration` as `ray generation`. */
export function inWords(name: string): string {
  return name.replace(/(?<=[a-z])[A-Z]/g, ' $&').toLowerCase();
}

function counted(count: number | undefined, noun: string): string | undefined {
  return count === undefined ? undefined : printCount(count, noun);
}

function list(...pieces: (string | number | false | null | undefined)[]): string {
  return pieces.filter(Boolean).join(', ');
}

/** What a shader or a library function declares of its stage, in one line. */
export function printStageFacts(facts: StageFacts): string {
  const { waveSize: wave, inputControlPoints: taken, outputControlPoints: given } = facts;
  return list(
    facts.threads && `${facts.threads.join('x')} threads`,
    wave && `wave size ${wave.minimum}${wave.maximum === wave.minimum ? '' : ` to ${wave.maximum}`}`,
    facts.groupSharedBytes && `${facts.groupSharedBytes} group-shared bytes`,
    facts.inputPrimitive !== 'Undefined' && facts.inputPrimitive && `${inWords(facts.inputPrimitive)} in`,
    taken !== undefined && `${printCount(taken, 'control point')} in`,
    given !== undefined && `${given} out`,
    facts.tessellatorDomain && `${facts.tessellatorDomain.toLowerCase()} domain`,
    facts.tessellatorPartitioning && inWords(facts.tessellatorPartitioning),
    facts.tessellatorOutputPrimitive && inWords(facts.tessellatorOutputPrimitive),
    facts.outputTopology !== 'Undefined' && facts.outputTopology && `${inWords(facts.outputTopology)} out`,
    facts.maxVertexCount !== undefined && `up to ${printCount(facts.maxVertexCount, 'vertex', 'vertices')}`,
    counted(facts.maxPrimitiveCount, 'primitive'),
    facts.instanceCount !== 1 && counted(facts.instanceCount, 'instance'),
    facts.payloadSize && `${facts.payloadSize}-byte payload`,
    facts.earlyDepthStencil && 'early depth and stencil',
    facts.sampleFrequency && 'runs per sample',
  );
}

/** What an app tells its user to do about an effect, and about a stale digest. */
export interface SummaryAdvice {
  effect?: string;
  staleDigest?: string;
}

const advised = (text: string, advice?: string | false): string => (advice ? `${text} (${advice})` : text);

function printKind({ kind, stage = 'unknown', shaderModel, format = 'dxil' }: Summary, advice: SummaryAdvice): string {
  if (kind !== 'shader') return advised(programless[kind], kind === 'effect' && advice.effect);
  return `${stage === 'library' ? stage : `${inWords(stage)} shader`}, model ${shaderModel}, ${format.toUpperCase()}`;
}

/** The labelled lines at the top of a summary. */
export function summaryFacts(summary: Summary, advice: SummaryAdvice = {}): [label: string, text: string][] {
  const { dxilVersion, validatorVersion, rootSignature: root, digest } = summary;
  const facts: [string, string | null | undefined][] = [
    ['Kind', printKind(summary, advice)],
    ['Entry point', summary.entryPoint],
    ['Stage', printStageFacts(summary)],
    ['Versions', list(dxilVersion && `DXIL ${dxilVersion}`, validatorVersion && `validator ${validatorVersion}`)],
    ['Compiler', summary.compiler],
    ['Requires', summary.features?.join(', ')],
    ['Digest', digest && advised(digests[digest], digest === 'stale' && advice.staleDigest)],
    ['Shader hash', summary.shaderHash],
    ['Debug name', summary.debugName],
    [
      'Root signature',
      root &&
        list(
          `version ${root.version}`,
          printCount(root.parameters, 'parameter'),
          printCount(root.staticSamplers, 'static sampler'),
        ),
    ],
  ];
  return facts.filter((fact): fact is [string, string] => Boolean(fact[1]));
}
