import { checkShader } from '@dxcontainer/check';
import { assemble, getPart, setPart, sign, strip } from '@dxcontainer/operations';
import { expect, test } from 'vitest';
import { fixture } from '../../../tests/support/fixtures';

const dxc = (name) => fixture(`dxc/${name}.dxil`);
const without = (name, ...parts) => strip(dxc(name), { parts }).container;
const mixed = (bytes, part, other) => setPart(bytes, part, getPart(dxc(other), part), { unchecked: true }).container;
const tasks = { sign, assemble: (bytes) => assemble(bytes).container };

test.each([
  ['an unsigned file', dxc('empty.cs60-unsigned')],
  ['bare bitcode', getPart(dxc('lit-mesh.ps60'), 'DXIL', { emit: 'bitcode' })],
  ["a library's bare part", getPart(dxc('work-graph.lib68'), 'DXIL')],
  ['no PSV0', without('tessellation.hs', 'PSV0')],
  ['no signatures', without('tessellation.ds', 'ISG1', 'PSG1')],
  ['no SFI0', without('empty.cs60', 'SFI0')],
  ['no RDAT', without('work-graph.lib68', 'RDAT')],
  ["another library's RDAT", mixed(dxc('raytracing.lib68'), 'RDAT', 'work-graph.lib68')],
  ['another hash', mixed(dxc('empty.cs60'), 'HASH', 'compute.reduce')],
  ['other code', mixed(dxc('cbuffer-layout.cs60'), 'DXIL', 'cbuffer-layout.cs62-half')],
  ['other reflection', mixed(without('empty.cs60', 'HASH'), 'STAT', 'compute.reduce')],
])('the task that a finding names mends it: %s', (_, bytes) => {
  const advised = checkShader(bytes).filter(({ mend }) => mend !== undefined);
  expect(advised).not.toEqual([]);
  const left = checkShader(tasks[advised[0].mend](bytes));
  expect(left.filter(({ severity, mend }) => severity === 'error' || mend !== undefined)).toEqual([]);
});
