import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { dxcontainer, folderOf, scratchFolder } from '../../../tests/support/cli';
import { filesIn, fixture, fixturePath, readBytes } from '../../../tests/support/fixtures';

const forms = fixturePath('forms/root-signature');
const expected = fixture('forms/root-signature/expected.bin');
const compile = (args, input?) => dxcontainer(['rootsig', 'compile', ...args], { input });
const print = (args, input?) => dxcontainer(['rootsig', 'print', ...args], { input });

describe('rootsig compile', () => {
  test('every form gives the same container', () => {
    const out = scratchFolder();
    const files = filesIn(forms, /^(?!parts)/);
    expect(compile([...files, '--out-dir', out])).toMatchObject({ status: 0, stderr: '' });
    for (const file of files) expect(readBytes(join(out, `${basename(file)}.bin`)), file).toEqual(expected);
  });

  test("HLSL gives DXC's container in each version, and a binary converts", () => {
    const source = fixturePath('hlsl/root-only.hlsl');
    expect(compile([source]).bytes).toEqual(fixture('dxc/root-only.rs11.dxil'));
    const embedded = compile([fixturePath('dxc/lit-mesh.ps60-rs10.dxil')]).bytes;
    expect(compile([fixturePath('hlsl/lit-mesh.hlsl'), '--rs-version', '1.0']).bytes).toEqual(embedded);
    expect(compile([fixturePath('dxc/lit-mesh.ps60.dxil'), '--rs-version', '1.0']).bytes).toEqual(embedded);
  });

  test('a subobject is found by name, in source and in a library alike', () => {
    const library = fixturePath('dxc/raytracing.lib63.dxil');
    expect(compile([library])).toMatchObject({ status: 1, stderr: expect.stringMatching(/globalRoot.*hitRoot/) });
    const fromLibrary = compile([library, '--entry', 'hitRoot']);
    expect(fromLibrary.status).toBe(0);
    expect(compile([fixturePath('hlsl/raytracing.hlsl'), '--entry', 'hitRoot']).bytes).toEqual(fromLibrary.bytes);
  });

  test('takes -D and -I, and writes a bare part', () => {
    const text = '#include <parts.hlsli>\n#define RS BASE "," TABLE(N) ", StaticSampler(s0)"';
    expect(compile(['-DN=4', `-I${forms}`, '--emit', 'part'], text).bytes).toEqual(expected.subarray(44));
    expect(compile(['-DN=4'], text).stderr).toContain(
      'depends on BASE, which an include that was not found may define: <parts.hlsli>',
    );
  });

  test('metadata has an entry for each function with the attribute', () => {
    const text = '[RootSignature("SRV(t0)")] void a() {}\nvoid none() {}\n[RootSignature("SRV(t0)")] void b() {}';
    expect(compile(['--emit', 'metadata'], text).stdout).toBe(`!dx.rootsignatures = !{!0, !3}
!0 = !{ptr @a, !1, i32 2}
!1 = !{!2}
!2 = !{!"RootSRV", i32 0, i32 0, i32 0, i32 4}
!3 = !{ptr @b, !1, i32 2}
`);
    expect(compile(['--emit', 'metadata', '--entry', 'cs'], 'SRV(t0)').stdout).toContain('ptr @cs,');
  });

  test('an error shows its line with a caret, in the file where it was written', () => {
    const folder = scratchFolder();
    mkdirSync(join(folder, 'inc'));
    writeFileSync(join(folder, 'inc/a.hlsli'), '#define RS "CBV(b0, spcae = 1)"\n');
    writeFileSync(join(folder, 'main.hlsl'), '#include "inc\\a.hlsli"\n[RootSignature(RS)] void main() {}');
    const { status, stderr } = dxcontainer(['rootsig', 'compile', 'main.hlsl', '-o', 'out.bin'], { cwd: folder });
    expect([status, readdirSync(folder)]).toEqual([1, ['inc', 'main.hlsl']]);
    expect(
      stderr,
    ).toBe(`${join('inc', 'a.hlsli')}:1:21: error: expected an argument of CBV, but found 'spcae'; did you mean space?
  #define RS "CBV(b0, spcae = 1)"
                      ^
`);
  });
});

describe('rootsig print', () => {
  const text = `RootFlags(ALLOW_INPUT_ASSEMBLER_INPUT_LAYOUT),
CBV(b0),
DescriptorTable(SRV(t0, numDescriptors = 4), visibility = SHADER_VISIBILITY_PIXEL),
StaticSampler(s0)
`;

  test('takes a container, a bare part and base64', () => {
    for (const input of [expected, expected.subarray(44), Buffer.from(expected).toString('base64')]) {
      expect(print([], input).stdout).toBe(text);
    }
  });

  test('shows bytes that are not valid, and says why', () => {
    const { status, stdout, stderr } = print([], compile(['--unchecked'], 'CBV(b0), CBV(b0)').bytes);
    expect([status, stdout]).toEqual([0, 'CBV(b0),\nCBV(b0)\n']);
    expect(stderr).toContain('parameter 1 (b0) overlaps parameter 0 (b0)');
  });

  test('says when a shader has none, and passes it over in a folder', () => {
    expect(print([fixturePath('dxc/empty.cs60.dxil')])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('no RTS0 part'),
    });
    expect(print([fixturePath('dxc'), '--table'])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('25 of 64 words'),
    });
  });
});

test('rootsig derive covers its shaders', () => {
  const stages = ['vs60', 'ps60'].map((stage) => fixturePath(`dxc/lit-mesh.${stage}.dxil`));
  const file = join(scratchFolder(), 'root.hlsli');
  expect(dxcontainer(['rootsig', 'derive', ...stages, '--as-macro', 'RS', '-o', file]).status).toBe(0);
  const { status, stdout } = dxcontainer(['check', ...stages, '--root-signature', file]);
  expect([status, stdout]).toEqual([0, stages.map((stage) => `${stage}: ok\n`).join('')]);
});

test('--all writes each root signature under its own name, and goes on past a bad one', () => {
  const text = '#define A "CBV(b0)"\n#define B "SRV(t0)"\n#define BAD "CBV(b0), CBV(b0)"';
  const { run, tree, read } = folderOf({ 'in/roots.h': text, 'in/lit.dxil': fixture('dxc/lit-mesh.ps60.dxil') });
  expect(run('rootsig compile --all in --out-dir out')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/roots\.h:3:.*overlaps/),
  });
  expect(tree('out')).toEqual(['lit.dxil.bin', 'roots.h/A.bin', 'roots.h/B.bin']);
  expect(read('out/roots.h/B.bin')).toEqual(compile([], 'SRV(t0)').bytes);
});

test('--as-macro gives each file of a batch its own macro', () => {
  const { run } = folderOf({ 'in/a-b.txt': 'CBV(b0)', 'in/a_b.txt': 'CBV(b1)' });
  expect(run('rootsig print in --as-macro RS').stdout.match(/#define \w+/g)).toEqual([
    '#define RS_a_b',
    '#define RS_a_b_2',
  ]);
});
