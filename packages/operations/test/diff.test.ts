import { Builder, instructionsOf, operatorOf, readIr, writeIr } from '@dxcontainer/bitcode';
import { attempt, DxError, setWordAt } from '@dxcontainer/format';
import { encodeUtf8 } from '@dxcontainer/format/text';
import {
  diffShaders,
  getPart,
  loadPartContent,
  printDiff,
  reachesLevel,
  setPart,
  strip,
} from '@dxcontainer/operations';
import { writeContainer } from '@dxcontainer/writer';
import { fromYaml, toYaml } from '@dxcontainer/yaml';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fixture } from '../../../tests/support/fixtures';
import { diffFields } from '../src/diff/fields';
import { buildHunks, matchLines } from '../src/diff/hunks';

const dxc = (name) => fixture(`dxc/${name}.dxil`);
const shader = dxc('lit-mesh.ps60');
const interfaceOf = ({ fields }) => fields.filter(({ kind }) => kind === 'interface');

describe('verdicts', () => {
  test.each([
    ['lit-mesh.ps60', 'lit-mesh.ps60', 'same', false],
    ['lit-mesh.ps60', 'lit-mesh.ps60-debug', 'metadata', false],
    ['lit-mesh.ps60', 'lit-mesh.ps60-noreflect', 'metadata', false],
    ['empty.cs60', 'empty.cs60-unsigned', 'metadata', false],
    ['empty.cs60', 'empty.cs60-val17', 'metadata', false],
    ['raytracing.lib63', 'raytracing.lib63-debug', 'metadata', false],
    ['lit-mesh.ps60', 'lit-mesh.ps60-od', 'code', true],
    ['lit-mesh.ps60', 'lit-mesh.ps60-rs10', 'interface', false],
    ['cbuffer-layout.cs60', 'cbuffer-layout.cs60-rowmajor', 'interface', true],
    ['linkage.ok-same', 'linkage.bad-type', 'interface', true],
    ['root-only.rs10', 'root-only.rs11', 'interface', false],
    ['root-only.rs11', 'empty.cs60', 'interface', true],
  ])('%s and %s: %s', (before, after, verdict, codeChanged) => {
    for (const diff of [diffShaders(dxc(before), dxc(after)), diffShaders(dxc(after), dxc(before))]) {
      expect(diff).toMatchObject({ verdict, codeChanged });
      expect(diff.hunks.length > 0).toBe(codeChanged);
    }
  });

  test('shows the code that runs, and not that of ILDB', () => {
    const debug = dxc('lit-mesh.ps60-debug');
    const replaced = setPart(debug, 'DXIL', getPart(dxc('lit-mesh.ps60-od'), 'DXIL'), { unchecked: true }).container;
    expect(diffShaders(debug, replaced).hunks).toEqual(diffShaders(shader, dxc('lit-mesh.ps60-od')).hunks);
    const otherDebug = setPart(debug, 'ILDB', getPart(dxc('lit-mesh.ps60-debug-od'), 'ILDB')).container;
    expect(diffShaders(debug, otherDebug)).toMatchObject({ verdict: 'metadata', hunks: [] });
  });

  test('sees an edit to PSV0 alone', () => {
    const edited = fromYaml(toYaml(shader).replace(/Space: +0/, 'Space: 7'));
    expect(interfaceOf(diffShaders(shader, edited))).toEqual([
      { path: 'PSV0.resources[0].space', before: '0', after: '7', kind: 'interface' },
    ]);
  });

  test('spells the elements of a root signature that differ', () => {
    const bound = (text) => setPart(dxc('empty.cs60'), 'RTS0', loadPartContent('RTS0', encodeUtf8(text))).container;
    const text = printDiff(diffShaders(bound('CBV(b0), UAV(u1)'), bound('CBV(b0), UAV(u2), SRV(t0)')), ['a', 'b']);
    expect(text).toMatch(/^a and b: the interface changed\n/);
    expect(text).toContain(
      '  rootSignature.parameters[1]: UAV(u1) -> UAV(u2)\n+ rootSignature.parameters[2]: SRV(t0)\n',
    );
    expect(diffShaders(shader, strip(shader, { rootSignature: true }).container).verdict).toBe('interface');
  });

  test('code without a listing still counts', () => {
    const [before, after] = [1, 2].map((byte) =>
      writeContainer([{ name: 'FX10', data: new Uint8Array(4).fill(byte) }]),
    );
    expect(diffShaders(before, after)).toMatchObject({
      verdict: 'code',
      parts: [{ name: 'FX10', before: 4, after: 4 }],
    });
  });

  test('a changed file gives a verdict, or an error that names it', () => {
    const original = dxc('linkage.vs');
    fc.assert(
      fc.property(fc.nat(original.length / 4 - 1), fc.integer(), (word, value) => {
        const changed = original.slice();
        setWordAt(changed, 4 * word, value);
        const diff = attempt(() => diffShaders(original, changed, ['old', 'new']));
        return diff instanceof DxError ? diff.place.file === 'new' : printDiff(diff, ['old', 'new']).startsWith('old');
      }),
      { seed: 6, numRuns: 300 },
    );
  });
});

test.each([
  ['same', [false, false, false]],
  ['metadata', [false, false, true]],
  ['code', [false, true, true]],
  ['interface', [true, true, true]],
])('the verdict %s reaches the levels interface, code and any: %j', (verdict, reached) => {
  expect(['interface', 'code', 'any'].map((level) => reachesLevel({ verdict }, level))).toEqual(reached);
});

test('items are paired by name, then by place', () => {
  const texture = (name, register) => ({ name, class: 'srv', space: 0, register });
  const rule = (key) => (key === 'name' ? 'detail' : undefined);
  const changes = (after) => diffFields('r', [texture('a', 0), texture('b', 1)], after, rule);
  expect(changes([texture('a', 0), texture('c', 1)])).toEqual([
    { path: 'r[c].name', before: 'b', after: 'c', kind: 'detail' },
  ]);
  expect(changes([texture('b', 0), texture('a', 1)]).map(({ path }) => path)).toEqual([
    'r[a].register',
    'r[b].register',
  ]);
});

describe('code', () => {
  /** The difference that an edit of a shader's module makes. */
  function diffAfter(name, edit) {
    const bitcode = getPart(dxc(name), 'DXIL', { emit: 'bitcode' });
    const [before, after] = [readIr(bitcode), readIr(bitcode)];
    edit(after, [...instructionsOf(after)]);
    const diff = diffShaders(writeIr(before), writeIr(after));
    return { ...diff, changed: diff.hunks.flatMap(({ lines }) => lines.filter((line) => line[0] !== ' ')) };
  }
  const products = (instructions) =>
    instructions.filter((each) => each.opcode === 'binary' && operatorOf(each) === 'fmul');

  test('renumbering changes no line', () => {
    const { changed } = diffAfter('lit-mesh.ps60', (ir, instructions) => {
      Builder.before(ir, instructions[0]).binary('xor', ir.constants.i32(77), ir.constants.i32(78));
    });
    expect(changed).toEqual(['+  %1 = xor i32 77, 78']);
  });

  test('another operand changes its line', () => {
    const { changed, verdict } = diffAfter('lit-mesh.ps60', (_, instructions) =>
      products(instructions)[0].operands.reverse(),
    );
    expect(verdict).toBe('code');
    expect(changed).toEqual([expect.stringMatching(/^- +%\d+ = fmul/), expect.stringMatching(/^\+ +%\d+ = fmul/)]);
  });

  test('a new metadata node does not change the lines of those after it', () => {
    const { changed } = diffAfter('lit-mesh.ps60', (ir) => {
      ir.namedMetadata.get('dx.shaderModel')[0].operands[2] = ir.constants.i32(1);
    });
    expect(changed).toEqual([
      expect.stringMatching(/^-!.*"ps", i32 6, i32 0/),
      expect.stringMatching(/^\+!.*"ps", i32 6, i32 1/),
    ]);
  });

  test("names do not count, but for a library's functions", () => {
    const rename = (ir, instructions) => {
      for (const defined of ir.bodies.keys()) defined.name += '2';
      for (const [index, product] of products(instructions).entries()) product.name = `product${index}`;
    };
    expect(diffAfter('lit-mesh.ps60', rename).codeChanged).toBe(false);
    expect(diffAfter('raytracing.lib63', rename).codeChanged).toBe(true);
  });

  test('the hunks turn one text into the other', () => {
    const text = fc.array(fc.constantFrom('a', 'b', 'c', 'd'), { maxLength: 40, size: 'max' });
    fc.assert(
      fc.property(text, text, (before, after) => {
        const patched = [...before];
        for (const hunk of buildHunks(before, after, matchLines(before, after).matches)) {
          const side = (other) => hunk.lines.filter((line) => line[0] !== other).map((line) => line.slice(1));
          expect(before.slice(hunk.oldStart - 1, hunk.oldStart - 1 + hunk.oldLines)).toEqual(side('+'));
          patched.splice(hunk.newStart - 1, hunk.oldLines, ...side('-'));
        }
        expect(patched).toEqual(after);
      }),
      { seed: 7, numRuns: 500 },
    );
  });

  test('the search gives up on long unrelated texts', () => {
    const lines = (step) => Array.from({ length: 50_000 }, (_, index) => `${(index * step) % 1009}`);
    expect(matchLines(lines(7), lines(500)).isCoarse).toBe(true);
  });
});
