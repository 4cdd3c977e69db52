import { noRegister, printMask } from '@dxcontainer/format';
import { nearest } from '@dxcontainer/format/text';
import {
  type Parameter,
  printElementScalar,
  printElementType,
  printLocation,
  printSemantic,
  type Stage,
} from '@dxcontainer/reflect';
import { type Finding, type FindingCode, finding } from '../finding';

/** How an input and an output meet. `generated` comes from the system, and `unread` is an output that nothing takes. */
export type Verdict =
  'ok' | 'generated' | 'unread' | 'unwritten' | 'missing' | 'system-value' | 'register' | 'mask' | 'type';

/** An input beside the output of the same semantic. Either may be absent. */
export interface LinkRow {
  output?: Parameter;
  input?: Parameter;
  verdict: Verdict;
  /** What the verdict amounts to, where it is a fault. */
  finding?: Finding;
}

/** The stages on each side of a link. */
export interface Ends {
  from: Stage;
  to: Stage;
}

const widthOf = ({ mask }: Parameter): number => printMask(mask).length;

/** What the rasterizer gives a pixel shader by itself. */
const rasterizerValues = ['IsFrontFace', 'SampleIndex', 'Coverage', 'InnerCoverage', 'Barycentrics', 'ShadingRate'];

function isGenerated({ systemValue = '', register }: Parameter, { from, to }: Ends): boolean {
  // A geometry or mesh shader makes new primitives, and must number them itself.
  if (to === 'pixel' && systemValue === 'PrimitiveID') return from !== 'geometry' && from !== 'mesh';
  return (
    register === noRegister ||
    systemValue === 'PrimitiveID' ||
    (to === 'pixel' && rasterizerValues.includes(systemValue))
  );
}

type Judgement = [verdict: Verdict, code?: FindingCode, message?: string];

function judgeAbsent(input: Parameter, ends: Ends, likely: () => string | undefined): Judgement {
  if (isGenerated(input, ends)) return ['generated'];
  const cause = `The ${ends.to} shader reads ${printSemantic(input)}, which the ${ends.from} shader does not output`;
  const guess = likely();
  return [
    'missing',
    'link-missing',
    `${cause}. ${guess ? `Did you mean ${guess}?` : 'Output it there, or remove the input.'}`,
  ];
}

function judgePair(output: Parameter, input: Parameter, { from, to }: Ends, order: () => string): Judgement {
  const name = printSemantic(input);
  const differs = (describe: (element: Parameter) => string): string =>
    `${name} is ${describe(output)} in the ${from} shader, but ${describe(input)} in the ${to} shader.`;
  if (output.systemValue !== input.systemValue) {
    return [
      'system-value',
      'link-system-value',
      differs(({ systemValue }) => (systemValue ? `the system value ${systemValue}` : 'no system value')),
    ];
  }
  // A mesh shader links by semantic alone, wherever its outputs are packed.
  const isPacked = from !== 'mesh';
  if (isPacked && output.register !== input.register) {
    return ['register', 'link-register', `${differs(({ register }) => `in register ${register}`)} ${order()}`];
  }
  // Other stages may take fewer components than they are given.
  if ((from === 'mesh' || to === 'domain') && widthOf(input) !== widthOf(output)) {
    return ['mask', 'link-mask', `${differs(printElementType)} After a ${from} shader, both must have the same type.`];
  }
  if (widthOf(input) > widthOf(output))
    return ['mask', 'link-mask', `${differs(printElementType)} Give the input no more components than the output.`];
  if (isPacked && input.mask & ~output.mask) {
    return ['mask', 'link-mask', `${differs((element) => `at ${printLocation(element)}`)} ${order()}`];
  }
  // Old compilers give a bool no type.
  const types = [printElementScalar(output), printElementScalar(input)];
  if (types[0] !== types[1] && !types.includes('unknown'))
    return ['type', 'link-type', `${differs(printElementType)} Declare both with one type.`];
  const unwritten = isPacked && output.usedMask !== undefined ? (input.usedMask ?? 0) & ~output.usedMask : 0;
  if (unwritten === 0) return ['ok'];
  return [
    'unwritten',
    'link-unwritten',
    `The ${to} shader reads ${name} at ${printLocation({ ...input, mask: unwritten })}, which the ${from} shader never writes, so its value is undefined.`,
  ];
}

/** Direct3D compares semantics in any letter case. */
export const semanticKey = ({ semantic, index }: Pick<Parameter, 'semantic' | 'index'>): string =>
  `${index} ${semantic.toUpperCase()}`;

/** Sets each input beside its output, in the order of the outputs, and judges each pair. */
export function linkElements(outputs: Parameter[], inputs: Parameter[], ends: Ends): LinkRow[] {
  const positions = new Map(outputs.map((output, position) => [semanticKey(output), position]));
  const read = new Set(inputs.map(semanticKey));
  const unread = outputs.filter((output) => !read.has(semanticKey(output)));
  const rows = outputs.map((output): LinkRow => {
    if (ends.to !== 'domain') return { output, verdict: 'unread' };
    const message = `The hull shader outputs ${printSemantic(output)}, which the domain shader does not declare. Use one struct in both.`;
    return { output, verdict: 'unread', finding: finding('link-unread-by-domain', message) };
  });
  // No real signature has more elements than this, and hints must not make a forged one slow.
  const candidates = unread.slice(0, 128);
  for (const [position, input] of inputs.entries()) {
    const at = positions.get(semanticKey(input));
    const output = outputs[at ?? -1];
    const likely = (): string | undefined =>
      position < 128 ? nearest(printSemantic(input), candidates.map(printSemantic), 2) : undefined;
    const order = (): string => {
      const skipped = candidates.find(({ register }) => register <= output.register);
      return skipped
        ? `Declare ${printSemantic(skipped)} before it, as the outputs do.`
        : 'Declare the inputs in the order of the outputs.';
    };
    const [verdict, code, message = ''] = output
      ? judgePair(output, input, ends, order)
      : judgeAbsent(input, ends, likely);
    const row: LinkRow = { output, input, verdict, finding: code && finding(code, message) };
    if (at === undefined || rows[at].input) rows.push(row);
    else rows[at] = row;
  }
  return rows;
}
