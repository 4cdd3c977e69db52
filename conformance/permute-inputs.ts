import { noRegister, type SignatureElement, SystemValue, signaturePartNames } from '@dxcontainer/format';
import { readContainer, readSignature } from '@dxcontainer/reader';
import { writeContainer, writeSignature } from '@dxcontainer/writer';
import type { Random } from '../fuzz/mutate';
import { fixture } from '../tests/support/fixtures';
import { outlineOf, partOf } from './moves';

const generated: number[] = [SystemValue.IsFrontFace, SystemValue.SampleIndex, SystemValue.PrimitiveID];

/** Rows that may be one array stay together, and so do all the rows of clip and cull distances. */
function groupsOf(rows: SignatureElement[]) {
  const keyOf = ({ name, systemValue }: SignatureElement) =>
    systemValue === SystemValue.ClipDistance || systemValue === SystemValue.CullDistance
      ? 'distances'
      : name.toUpperCase();
  return [...new Set(rows.map(keyOf))].map((key) => rows.filter((row) => keyOf(row) === key));
}

/** Gives each group registers of its own, in a random order and at a random column. */
function permute(rows: SignatureElement[], random: Random) {
  const groups = groupsOf(rows)
    .map((group) => ({ group, rank: random(1000) }))
    .sort((left, right) => left.rank - right.rank);
  let next = 0;
  return groups.flatMap(({ group }) => {
    const registers = [...new Set(group.map(({ register }) => register))].sort((left, right) => left - right);
    const mask = group.reduce((all, row) => all | row.mask, 0);
    const shifts = [1 / 8, 1 / 4, 1 / 2, 1, 2, 4, 8].filter((by) => Number.isInteger(mask * by) && mask * by < 16);
    const [first, shift] = [next, group[0].systemValue ? 1 : shifts[random(shifts.length)]];
    next += registers.length;
    return group.map((row) => ({
      ...row,
      register: first + registers.indexOf(row.register),
      mask: row.mask * shift,
      exclusiveMask: 0,
    }));
  });
}

/** A vertex shader whose output signature alone is true: it has a shader's inputs, in other places. */
export function permutedProducerOf(shader: Uint8Array, random: Random) {
  const part = partOf(shader, ...signaturePartNames.input);
  if (part === undefined || !['pixel', 'geometry', 'hull'].includes(outlineOf(shader).stage)) return undefined;
  const inputs = readSignature(part).elements.filter(
    ({ register, systemValue }) => register !== noRegister && !generated.includes(systemValue),
  );
  const position = { ...inputs[0], name: 'SV_Position', index: 0, systemValue: SystemValue.Position, mask: 15 };
  const hasPosition = inputs.some(({ systemValue }) => systemValue === SystemValue.Position);
  const elements = permute(hasPosition ? inputs : [position, ...inputs], random);
  if (inputs.length < 2 || elements.some(({ register }) => register > 29)) return undefined;
  const data = writeSignature('OSG1', { elements: elements.map((row) => ({ ...row, nameSlot: undefined })) });
  const { parts } = readContainer(fixture('dxc/linkage.vs.dxil'));
  return writeContainer(parts.map((each) => (each.name === 'OSG1' ? { name: 'OSG1', data } : each)));
}
