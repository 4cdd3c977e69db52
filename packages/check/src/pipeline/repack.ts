import { noRegister } from '@dxcontainer/format';
import type { Outline, Parameter } from '@dxcontainer/reflect';
import type { Finding } from '../finding';
import { semanticKey } from './elements';
import { linkStages } from './links';
import { checkOrder } from './order';

const lowestBit = (mask: number): number => mask & -mask;

/** Puts each input where its output starts. What the system generates has no output, and must come after the rest. */
function repackSignature(outputs: Parameter[], inputs: Parameter[]): Parameter[] {
  const byKey = new Map(outputs.map((output) => [semanticKey(output), output]));
  const moved = inputs.map((input) => {
    const output = byKey.get(semanticKey(input));
    if (output === undefined || output.register === noRegister || input.register === noRegister) return undefined;
    const shift = (mask: number): number => (mask / lowestBit(input.mask)) * lowestBit(output.mask);
    const mask = shift(input.mask);
    // An input that is wider than its output stays, so that the finding describes it as it is.
    if (!Number.isInteger(mask) || mask & ~output.mask) return input;
    return { ...input, register: output.register, mask, usedMask: input.usedMask && shift(input.usedMask) };
  });
  if (moved.every((each, at) => !each || (each.register === inputs[at].register && each.mask === inputs[at].mask)))
    return inputs;
  const firstFree = moved.reduce((free, each) => Math.max(free, (each?.register ?? -1) + 1), 0);
  const generated = inputs.filter(({ register }, at) => moved[at] === undefined && register !== noRegister);
  const registers = [...new Set(generated.map(({ register }) => register))];
  return inputs.map(
    (input, at) =>
      moved[at] ??
      (input.register === noRegister ? input : { ...input, register: firstFree + registers.indexOf(input.register) }),
  );
}

/** A stage whose inputs lie where the stage before puts its outputs. */
export interface Repacked extends Pick<Outline, 'inputs' | 'patchConstants'> {
  /** What still keeps the two from linking. */
  errors: Finding[];
}

/** Works out where a stage's inputs would lie to link to the stage before. Each keeps its position in its list. */
export function repackInputs(producer: Outline, consumer: Outline): Repacked {
  const misplaced = checkOrder(producer.stage, consumer.stage);
  if (misplaced !== undefined)
    return { inputs: consumer.inputs, patchConstants: consumer.patchConstants, errors: [misplaced] };
  const patchConstants =
    consumer.stage === 'domain'
      ? repackSignature(producer.patchConstants ?? [], consumer.patchConstants ?? [])
      : consumer.patchConstants;
  const judge = (inputs: Parameter[]): Repacked => {
    const { findings } = linkStages(producer, { ...consumer, inputs, patchConstants });
    return { inputs, patchConstants, errors: findings.filter(({ severity }) => severity === 'error') };
  };
  const unmoved = judge(consumer.inputs);
  // A mesh shader links by semantic alone.
  if (unmoved.errors.length === 0 || producer.stage === 'mesh') return unmoved;
  // Only the first stream of a geometry shader goes on to the next stage.
  return judge(
    repackSignature(
      producer.outputs.filter(({ stream }) => !stream),
      consumer.inputs,
    ),
  );
}
