import { DxError } from '@dxcontainer/format';
import { pick, seededRandom } from './mutate';
import type { Target } from './target';

/** The damaged input of a case, and the good one that it came from. */
function inputOf(target: Target, number: number): { input: Uint8Array; seed: Uint8Array } {
  const random = seededRandom(Math.imul(number, 0x2545f491));
  const seed = pick(random, target.seeds);
  return { input: target.damage(seed, random), seed };
}

/** These concern a file as a whole, or name their places in the message or in their findings. */
const placelessCodes = ['rootsig-not-found', 'rootsig-ambiguous', 'bad-layout', 'failed-check'];

function faultOf(step: () => unknown): string | undefined {
  try {
    const result = step();
    return typeof result === 'string' && /[^\P{Cc}\n\t]/u.test(result) ? 'a control character in the text' : undefined;
  } catch (error) {
    if (!(error instanceof DxError)) return (error as Error).stack?.split('\n', 2).join(' ');
    if (placelessCodes.includes(error.code)) return undefined;
    const { offset, bitOffset, line, column } = error.place;
    return Number.isInteger(offset ?? bitOffset ?? line ?? column)
      ? undefined
      : `an error with no place: ${error.code}: ${error.reason}`;
  }
}

/** Runs one case, and describes each outcome that is neither a result nor our own error with a place. */
export function runCase(target: Target, number: number): string[] {
  const { input, seed } = inputOf(target, number);
  return target.steps.flatMap((step, index) => {
    const fault = faultOf(() => step(input, seed));
    return fault === undefined ? [] : `${target.name}, case ${number}, step ${index}: ${fault}`;
  });
}
