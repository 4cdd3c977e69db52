import { checkPipeline } from '@dxcontainer/check';
import { attempt, DxError, printMask } from '@dxcontainer/format';
import { remap } from '@dxcontainer/operations';
import { type Instruction, type Operand, OperandType, opcodeInfo, readSm5Program } from '@dxcontainer/sm5';
import { expect, test } from 'vitest';
import { seededRandom } from '../fuzz/mutate';
import { readBytes } from '../tests/support/fixtures';
import { corpusFiles, peer, suiteFiles } from './corpus';
import { listingOf, outlineOf, partOf } from './moves';
import { permutedProducerOf } from './permute-inputs';

/**
 * What each instruction of an FXC program reads of its inputs, by semantic and component. A `mov` into a register from
 * `firstSpare` up is one that the edit added, so it is followed and not listed.
 */
function inputReadsOf(shader: Uint8Array, instructions: Instruction[], isAdded: (instruction: Instruction) => boolean) {
  const { inputs } = outlineOf(shader);
  const copies = new Map<string, string | undefined>();
  const nameOf = ({ type, indices }: Operand, letter: string) => {
    if (type === OperandType.r) return copies.get(indices[0].value + letter);
    if (type !== OperandType.v && type !== OperandType.vicp) return undefined;
    const row = inputs.find(
      ({ register, mask }) => register === indices.at(-1)?.value && printMask(mask).includes(letter),
    );
    return row && `${row.semantic}${row.index}[${printMask(row.mask).indexOf(letter)}]`;
  };
  return instructions.flatMap((instruction) => {
    const { opcode, name, operands } = instruction;
    if (opcodeInfo(opcode)?.isDeclaration) return [];
    if (isAdded(instruction)) {
      const [target, source] = operands;
      for (const letter of target.components)
        copies.set(target.indices[0].value + letter, nameOf(source, source.components['xyzw'.indexOf(letter)]));
      return [];
    }
    const reads = operands.map((operand) =>
      operand.indices.at(-1)?.relative ? [] : Array.from(operand.components, (letter) => nameOf(operand, letter)),
    );
    copies.clear();
    return `${name} ${reads.flat().filter(Boolean)}`;
  });
}

function expectSameFxcReads(before: Uint8Array, after: Uint8Array) {
  const [old, current] = [before, after].map(
    (shader) => readSm5Program(partOf(shader, 'SHEX', 'SHDR') ?? expect.fail()).instructions,
  );
  // Each phase of a hull shader counts its own registers.
  const spares = old
    .flatMap(({ name }, at) => (at === 0 || /^hs_\w+_phase$/.test(name) ? at : []))
    .map(
      (start, phase, starts) =>
        old.slice(start, starts[phase + 1]).find(({ name }) => name === 'dcl_temps')?.words[0] ?? 0,
    );
  const added = new Set<Instruction>();
  let phase = 0;
  for (const instruction of current) {
    const {
      name,
      operands: [target],
    } = instruction;
    if (/^hs_\w+_phase$/.test(name)) phase++;
    if (name === 'mov' && target.type === OperandType.r && target.indices[0].value >= spares[phase])
      added.add(instruction);
  }
  expect(inputReadsOf(after, current, (each) => added.has(each))).toEqual(inputReadsOf(before, old, () => false));
  const translates = (shader: Uint8Array) =>
    peer('vkd3d-compiler', ['-x', 'dxbc-tpf', '-b', 'spirv-binary', '-o', '/dev/null'], shader).ok;
  expect(translates(after) || !translates(before)).toBe(true);
}

/** DXIL names an input by its number, so its code stays as it is. */
const codeOf = (shader: Uint8Array) =>
  listingOf(shader, 'DXIL')
    .match(/^define[\s\S]*^\}/m)?.[0]
    .replace(/!\d+/g, '');

test('inputs link to seeded permutations of themselves, and the code reads the same values', () => {
  const faults: string[] = [];
  const counts = { dxil: 0, dxbc: 0, refused: 0 };
  for (const [seed, file] of [...corpusFiles(), ...suiteFiles()].entries()) {
    const shader = readBytes(file);
    const linkTo = partOf(shader, 'DXIL', 'SHEX', 'SHDR') && permutedProducerOf(shader, seededRandom(seed));
    if (linkTo === undefined) continue;
    try {
      const result = attempt(() => remap(shader, { linkTo }));
      if (result instanceof DxError) {
        expect(result.message).toMatch(
          /passes its control points through|read at a computed index, and the stage|interpolated by one/,
        );
        counts.refused++;
        continue;
      }
      const [, report] = checkPipeline([
        { file: 'vertex', bytes: linkTo },
        { file, bytes: result.container },
      ]);
      expect(report.findings.filter(({ code, severity }) => code.startsWith('link-') && severity === 'error')).toEqual(
        [],
      );
      const { format } = outlineOf(shader);
      counts[format]++;
      if (format === 'dxbc') expectSameFxcReads(shader, result.container);
      else expect(codeOf(result.container)).toEqual(codeOf(shader));
    } catch (error) {
      faults.push(`${file}: ${String(error).slice(0, 200)}`);
    }
  }
  console.log(counts);
  expect(faults).toEqual([]);
  expect(Math.min(counts.dxil, counts.dxbc)).toBeGreaterThan(100);
});
