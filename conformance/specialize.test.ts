import { checkShader } from '@dxcontainer/check';
import { findConstantReads, reflect, viewShader } from '@dxcontainer/reflect';
import { OperandType, readSm5Program } from '@dxcontainer/sm5';
import { expect, test } from 'vitest';
import { readBytes } from '../tests/support/fixtures';
import { corpusFiles, peer, suiteFiles } from './corpus';
import { partOf } from './moves';
import { specializeAll } from './settings';

/** The offsets that a shader reads without an index from the buffer at one register. */
function fixedReadsOf(
  shader: Uint8Array,
  buffer: { name: string | null; space: number | null; register: number | null },
) {
  const view = viewShader(shader);
  const dxil = view.parts.find(({ name }) => name === 'DXIL');
  if (dxil !== undefined) {
    const isBuffer = ({ type, name, space, lowerBound }) =>
      type.resourceClass === 2 &&
      (name ? name === buffer.name : space === buffer.space && lowerBound === buffer.register);
    const [, reads = []] = [...findConstantReads(view.analysis(dxil))].find(([resource]) => isBuffer(resource)) ?? [];
    return reads.filter(({ isIndexed, end }) => !isIndexed && end < Infinity).map(({ start }) => start);
  }
  const code = readSm5Program(partOf(shader, 'SHEX', 'SHDR') ?? expect.fail()).instructions.filter(
    ({ name }) => !name.startsWith('dcl_'),
  );
  return code
    .flatMap(({ operands }) => operands)
    .filter(
      ({ type, indices }) =>
        type === OperandType.cb &&
        indices.at(-2)?.value === buffer.register &&
        !indices.some(({ relative }) => relative),
    )
    .flatMap(({ indices, components }) =>
      Array.from(components, (letter) => 16 * indices[indices.length - 1].value + 4 * 'xyzw'.indexOf(letter)),
    );
}

const errorsOf = (shader: Uint8Array) =>
  checkShader(shader).flatMap(({ severity, code }) => (severity === 'error' ? code : []));
const translates = (shader: Uint8Array) =>
  peer('vkd3d-compiler', ['-x', 'dxbc-tpf', '-b', 'spirv-binary', '-o', '/dev/null'], shader).ok;

test('each member that is set is read no more, and the layouts stay', () => {
  const faults: string[] = [];
  const counts = { dxil: 0, dxbc: 0 };
  for (const file of [...corpusFiles(), ...suiteFiles()]) {
    const shader = readBytes(file);
    try {
      const result = partOf(shader, 'DXIL', 'SHEX', 'SHDR') && specializeAll(shader);
      if (result === undefined) continue;
      const [before, after] = [reflect(shader), reflect(result.container)];
      counts[before.format]++;
      const layoutsOf = ({ constantBuffers }: typeof before) =>
        JSON.stringify(constantBuffers, (key, value) => (key === 'used' ? undefined : value));
      expect(layoutsOf(after)).toEqual(layoutsOf(before));
      for (const buffer of after.constantBuffers) {
        const set = buffer.members.filter(({ name }) =>
          result.members.some((each) => each.buffer === buffer.name && each.member === name),
        );
        const reads = set.length === 0 ? [] : fixedReadsOf(result.container, buffer);
        expect(set.filter(({ offset, size }) => reads.some((at) => offset <= at && at < offset + size))).toEqual([]);
      }
      const errors = errorsOf(result.container);
      expect(errors.length === 0 ? [] : errors.filter((code) => !errorsOf(shader).includes(code))).toEqual([]);
      if (before.format === 'dxbc') expect(translates(result.container) || !translates(shader)).toBe(true);
    } catch (error) {
      faults.push(`${file}: ${String(error).slice(0, 200)}`);
    }
  }
  console.log(counts);
  expect(faults).toEqual([]);
  expect(Math.min(counts.dxil, counts.dxbc)).toBeGreaterThan(100);
});
