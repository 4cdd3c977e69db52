import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findPart, readContainer, readProgram } from '@dxcontainer/reader';
import { expect, test } from 'vitest';
import { dxcontainer, scratchFolder } from '../../../tests/support/cli';
import { fixture, fixturePath, readBytes } from '../../../tests/support/fixtures';

const expected = fixture('dxc/lit-mesh.ps60-noreflect.dxil');
const partData = (bytes, name) => findPart(readContainer(bytes), name).data;
const { bitcode } = readProgram(findPart(readContainer(expected), 'DXIL'));

test('assembles bitcode from standard input', () => {
  const { status, bytes } = dxcontainer(['assemble'], { input: bitcode });
  expect([status, partData(bytes, 'PSV0')]).toEqual([0, partData(expected, 'PSV0')]);
});

test('a library gets one line, and the batch goes on', () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'lit.bc'), bitcode);
  const inputs = [fixturePath('dxc/raytracing.lib63.dxil'), join(folder, 'lit.bc')];
  const { status, stderr } = dxcontainer(['assemble', ...inputs, '--out-dir', join(folder, 'out')]);
  expect([status, stderr]).toEqual([1, expect.stringContaining('the module is a library')]);
  expect(partData(readBytes(join(folder, 'out/lit.bc.dxil')), 'ISG1')).toEqual(partData(expected, 'ISG1'));
});
