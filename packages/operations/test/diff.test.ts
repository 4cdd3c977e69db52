import { attempt, DxError, setWordAt } from '@dxcontainer/format';
import { encodeUtf8 } from '@dxcontainer/format/text';
import { diffShaders, getPart, loadPartContent, printDiff, setPart, strip } from '@dxcontainer/operations';
import { writeContainer } from '@dxcontainer/writer';
import { fromYaml, toYaml } from '@dxcontainer/yaml';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fixture } from '../../../tests/support/fixtures';
import { diffFields } from '../src/diff/fields';
import { buildHunks, matchLines } from '../src/diff/hunks';
import { matchModuleLines, withoutNames } from '../src/diff/module-text';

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
    const replaced = setPart(debug, 'DXIL', getPart(dxc('lit-mesh.ps60-od'), 'DXIL')).container;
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
  const body = (...lines) => ['define void @main() {', ...lines.map((line) => `  ${line}`), '}'];
  const changed = (before, after) =>
    buildHunks(before, after, matchModuleLines(before, after).matches).flatMap(({ lines }) =>
      lines.filter((line) => line[0] !== ' '),
    );
  const original = body('%1 = load', '%2 = sin %1', '%3 = add %1, %2', 'store %3');

  test('renumbering changes no line, but another operand does', () => {
    expect(changed(original, body('%1 = wait', '%2 = load', '%3 = sin %2', '%4 = add %2, %3', 'store %4'))).toEqual([
      '+  %1 = wait',
    ]);
    expect(changed(original, original.with(4, '  store %2'))).toEqual(['-  store %3', '+  store %2']);
  });

  test("names do not count, but for a library's functions", () => {
    const listing = fixture('dxc/lit-mesh.ps60-noreflect.listing.txt');
    const text = new TextDecoder().decode(listing);
    const spell = (changedText, isLibrary = false) => withoutNames(changedText.split(/\r?\n/), isLibrary);
    const renamed = text.replaceAll('psMain', 'shade').replaceAll('%Frame', '%View');
    expect(spell(renamed)).toBe(spell(text));
    expect(spell(renamed, true)).not.toBe(spell(text, true));
    expect(spell(text.replace('fmul fast', 'fadd fast'))).not.toBe(spell(text));
    expect(spell(text.replace(/(!"NORMAL", i8 9, i8 0, !\d+, i8) 2/, '$1 1'))).not.toBe(spell(text));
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
