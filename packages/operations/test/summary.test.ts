import { printSummary, summarise } from '@dxcontainer/operations';
import { writeContainer } from '@dxcontainer/writer';
import { expect, test } from 'vitest';
import { fixture } from '../../../tests/support/fixtures';
import { partOf } from '../../../tests/support/parts';
import { sampleRdef } from '../../../tests/support/rdef';

const shader = fixture('dxc/lit-mesh.ps60.dxil');

test('a file that is cut short keeps its names, and says where it ends', () => {
  const summary = summarise(shader.subarray(0, -100));
  expect(summary).toMatchObject({ kind: 'shader', stage: 'pixel', digest: 'stale' });
  expect(summary.resources).toEqual(summarise(shader).resources);
  expect(summary.problems).toMatchObject([{ code: 'part-truncated', part: 'DXIL' }, { code: 'file-size' }]);
});

test('a damaged STAT part costs only the names', () => {
  const bytes = shader.slice();
  partOf(bytes, 'STAT').data.fill(0xff, 24);
  const summary = summarise(bytes);
  expect(summary).toMatchObject({ source: 'DXIL', problems: [{ part: 'STAT' }] });
  expect(summary.resources).toHaveLength(summarise(shader).resources?.length ?? -1);
  expect(printSummary(summary)).toMatch(/reflection is absent.*Problems\n {2}part STAT, byte \d+/s);
});

test('a damaged PSV0 part is reported, though the module says all', () => {
  const bytes = shader.slice();
  partOf(bytes, 'PSV0').data.fill(0xff, 0, 4);
  expect(summarise(bytes)).toMatchObject({ source: 'STAT', problems: [{ part: 'PSV0' }] });
});

test.each([
  [fixture('dxc/root-only.rs11.dxil'), 'root signature'],
  [partOf(fixture('dxc/root-only.rs11.dxil'), 'RTS0').data, 'root signature'],
  [writeContainer([{ name: 'FX10', data: new Uint8Array(4) }]), 'FXC effect'],
  [writeContainer([]), 'container without a program'],
  [fixture('dxc/raytracing.lib63.dxil'), 'library, model 6.3'],
])('says what kind of file it is (%#)', (bytes, kind) => {
  expect(printSummary(summarise(bytes))).toMatch(new RegExp(`^ {2}Kind +${kind}`));
});

test('shows a signature that was saved on its own', () => {
  expect(summarise(writeContainer([partOf(shader, 'ISG1')])).inputs?.map(({ semantic }) => semantic)).toEqual(
    summarise(shader).inputs?.map(({ semantic }) => semantic),
  );
});

test('names reach the terminal as text', () => {
  const text = printSummary(summarise(writeContainer([{ name: 'RDEF', data: sampleRdef(0x501, 'a\x1b[2J\nb') }])));
  expect(text).toContain('a\\x1b[2J\\x0ab');
  expect(text).toMatch(/t4\.\.t6 +space7 +maps +Texture2D<unorm float2>/);
});
