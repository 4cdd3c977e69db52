import { attempt, DxError } from '@dxcontainer/format';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fixtureText } from '../../../tests/support/fixtures';
import { findRootSignatures, parseRootSignature, printRootSignature } from '../src';

const read = (text, options = {}) => printRootSignature(parseRootSignature(text, options)).trim().replaceAll('\n', ' ');
const failure = (text, options = {}) => attempt(() => parseRootSignature(text, options));
const including = (files) => ({
  readInclude: (name) => (name in files ? { file: name, text: files[name] } : undefined),
});
const quote = '#define Q_(x) #x\n#define Q(x) Q_(x)\n';
const either = (condition) => `#if ${condition}\n#define RS "CBV(b1)"\n#else\n#define RS "CBV(b0)"\n#endif\n`;

describe('the macros of the target', () => {
  const byStage = fixtureText('root-signatures/stage-macros.hlsl');
  const byModel = fixtureText('root-signatures/target-macros.hlsl');

  test.each([
    [byStage, 'vs_6_0', 'RootFlags(ALLOW_INPUT_ASSEMBLER_INPUT_LAYOUT), CBV(b0)'],
    [byStage, 'cs_6_0', 'UAV(u0)'],
    [byModel, 'ps_6_6', 'RootFlags(CBV_SRV_UAV_HEAP_DIRECTLY_INDEXED)'],
    [byModel, 'PS_6_5', 'DescriptorTable(SRV(t0, numDescriptors = unbounded))'],
    [either('defined(__hlsl_dx_compiler)'), 'ps_5_1', 'CBV(b0)'],
    [either('__SHADER_STAGE_MESH == 13 && __DXC_VERSION_MINOR >= 7'), 'lib_6_x', 'CBV(b1)'],
  ])('come from the profile: case %#', (text, target, expected) => {
    expect(read(text, { target })).toBe(expected);
  });

  test.each([
    [byStage, '__SHADER_TARGET_STAGE,'],
    [byModel, '__SHADER_TARGET_MINOR,'],
    [
      either('__SHADER_TARGET_MINOR == 7 && __SHADER_TARGET_STAGE == 5'),
      '__SHADER_TARGET_STAGE and __SHADER_TARGET_MINOR',
    ],
    [`${quote}#define RS "CBV(b0, space = " Q(__SHADER_TARGET_STAGE) ")"`, '__SHADER_TARGET_STAGE,'],
    [
      `#define C_(a, b) a ## b\n#define C(a, b) C_(a, b)\n#define M7 1\n${either('C(M, __SHADER_TARGET_MINOR)')}`,
      '__SHADER_TARGET_MINOR,',
    ],
    [
      '#if __SHADER_TARGET_MINOR > 5\n#define A "CBV(b1)"\n#else\n#define B "CBV(b0)"\n#endif',
      '__SHADER_TARGET_MINOR,',
    ],
  ])('are named where no profile is given and they matter: case %#', (text, macros) => {
    expect(failure(text)).toMatchObject({
      code: 'rootsig-needs-target',
      reason: expect.stringContaining(`depends on ${macros}`),
    });
  });

  test.each([
    ['they guard other code', '#if __SHADER_TARGET_MINOR >= 6\n#define HEAP 1\n#endif\n#define RS "CBV(b1)"'],
    ['all profiles agree', either('__SHADER_TARGET_MAJOR > 5 || __SHADER_TARGET_MINOR > 0')],
    [
      'the others stop',
      `#if __SHADER_TARGET_MINOR < 6\n#error too old\n#endif\n${either('__SHADER_TARGET_MINOR > 2')}`,
    ],
    [
      'each stage has the same',
      '#if __SHADER_TARGET_STAGE\n[RootSignature("CBV(b1)")] void a() {}\n#else\n[RootSignature("CBV(b1)")] void b() {}\n#endif',
    ],
  ])('need no profile where %s', (_, text) => {
    expect(read(text)).toBe('CBV(b1)');
  });

  test('matter only to the root signature that depends on them', () => {
    const text = `${either('__SHADER_TARGET_STAGE')}[RootSignature(RS)] void a() {}\n[RootSignature("SRV(t0)")] void b() {}`;
    expect(read(text, { entry: 'b' })).toBe('SRV(t0)');
    expect(failure(text, { entry: 'a' })).toMatchObject({ code: 'rootsig-needs-target', place: { line: 6 } });
    expect(read(text, { entry: 'a', defines: ['__SHADER_TARGET_STAGE=1'] })).toBe('CBV(b1)');
  });

  test('a profile that does not exist is refused', () => {
    expect(failure(byStage, { target: 'pixel' }).code).toBe('bad-argument');
  });
});

describe('an include that is not found', () => {
  test.each([
    ['a skipped branch defines it anew', '#define RS "CBV(b0)"\n#if X\n#undef RS\n#define RS "CBV(b1)"\n#endif'],
    ['a skipped branch adds to it', '[RootSignature("CBV(b0)"\n#ifdef X\n", SRV(t0)"\n#endif\n)] void f() {}'],
    ['a piece may be empty', '#ifdef X\n#define P ",SRV(t0)"\n#else\n#define P\n#endif\n#define RS "CBV(b0)" P'],
    ['a setting has a default', `#ifndef X\n#define X 0\n#endif\n${either('X')}`],
    ['a setting has an empty default', `#ifndef X\n#define X\n#define Y 1\n#else\n#define Y 0\n#endif\n${either('Y')}`],
    ['it has a default', '#ifndef X\n#define X "CBV(b0)"\n#endif'],
    ['an attribute may be there', '#define RS "CBV(b0)"\n#if X\n[RootSignature("CBV(b1)")]\n#endif\nvoid f() {}'],
    ['a name is put in quotes', `${quote}#define RS "CBV(b0, space = " Q(X) ")"`],
  ])('is an error where %s', (_, text) => {
    expect(failure(`#include "gone.h"\n${text}`)).toMatchObject({
      code: 'include-not-found',
      reason: expect.stringContaining('depends on X, which an include that was not found may define: "gone.h"'),
    });
  });

  test('may define a name with underscores, but none of a compiler', () => {
    expect(failure(`#include "gone.h"\n${either('__BINDLESS__')}`).code).toBe('include-not-found');
    expect(read(`#include "gone.h"\n${either('defined(__spirv__) && X')}`)).toBe('CBV(b0)');
  });

  const name = fc.constantFrom('A', 'B', 'C');
  const atom = fc.oneof(
    name,
    name.map((each) => `defined(${each})`),
    fc.constantFrom('0', '1'),
  );
  const condition = fc
    .tuple(fc.constantFrom('', '!'), atom, fc.constantFrom('&&', '||', '=='), atom)
    .map((all) => all.join(' '));
  const { lines } = fc.letrec((tie) => ({
    lines: fc.array(tie('line'), { maxLength: 3 }).map((all) => all.join('')),
    line: fc.oneof(
      { maxDepth: 2 },
      fc.tuple(name, fc.nat(1)).map(([each, value]) => `#undef ${each}\n#define ${each} ${value}\n`),
      fc.constantFrom('', '", SRV(t0)"', '", UAV(u0)"').map((piece) => `#undef P\n#define P ${piece}\n`),
      fc
        .tuple(condition, tie('lines'), condition, tie('lines'), tie('lines'))
        .map(([a, b, c, d, e]) => `#if ${a}\n${b}#elif ${c}\n${d}#else\n${e}#endif\n`),
    ),
  }));

  test('never changes an answer that was given without it', () => {
    const outcomes = { answered: 0, refused: 0 };
    const property = fc.property(lines, lines, (first, second) => {
      const text = `#include "gone.h"\n#define P\n${first}${second}#define RS "CBV(b0)" P`;
      const answer = failure(text, { macro: 'RS' });
      outcomes[answer instanceof DxError ? 'refused' : 'answered']++;
      if (answer instanceof DxError) return;
      for (let choice = 0; choice < 27; choice++) {
        const values = [...choice.toString(3).padStart(3, '0')];
        const header = values.map((value, index) => (value === '2' ? '' : `#define ${'ABC'[index]} ${value}\n`));
        expect(parseRootSignature(text, { macro: 'RS', ...including({ 'gone.h': header.join('') }) })).toEqual(answer);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 60 });
    expect(Math.min(outcomes.answered, outcomes.refused)).toBeGreaterThan(10);
  });
});

test.each(['', ' \r\n', '\ufeff// to do\n', '/* nothing */'])('%j states no root signature', (text) => {
  expect(failure(text)).toMatchObject({ code: 'rootsig-not-found', reason: expect.stringContaining('empty') });
});

test.each(['RootFlags(0)', '""'])('%s states an empty one', (text) => {
  expect(parseRootSignature(text)).toEqual({ version: 2, flags: 0, parameters: [], staticSamplers: [] });
});

test.each([
  ['#ifndef BIG\n#define BIG\n', '#endif'],
  ['#if !defined(BIG)\n#define BIG 1\n', '#endif\nint after;'],
])('a large header behind %j costs nothing the second time', (opening, closing) => {
  const files = { 'big.h': opening + 'x+=a[1]*b;\n'.repeat(20_000) + closing };
  const names = Array.from({ length: 60 }, (_, index) => `${index}.h`);
  for (const each of names) files[each] = '#include "big.h"\n';
  const text = `${names.map((each) => `#include "${each}"\n`).join('')}#define RS "CBV(b1)"`;
  expect(read(text, including(files))).toBe('CBV(b1)');
});

test('comparisonFunc is judged only for a comparison filter, as by DXC', () => {
  const codesOf = (text) => findRootSignatures(text)[0].errors.map(({ code }) => code);
  expect(read('StaticSampler(s0, comparisonFunc = 9)')).toBe('StaticSampler(s0, comparisonFunc = 9)');
  expect(codesOf('StaticSampler(s0, filter = FILTER_COMPARISON_ANISOTROPIC, comparisonFunc = 9)')).toEqual([
    'rootsig-value',
  ]);
  expect(codesOf('StaticSampler(s0, comparisonFunc = 4)')).toEqual(['rootsig-syntax']);
});

describe('the version of a text', () => {
  const versionsOf = (text, options = {}) =>
    findRootSignatures(text, options).map(({ signature }) => signature.version);
  const line = '// Root signature version 1.0\r\n';

  test('is that of the nearest such comment above it, and of no other comment', () => {
    expect(versionsOf(`${line}CBV(b0)`)).toEqual([1]);
    expect(versionsOf(`${line.replaceAll(' ', '\xa0')}CBV(b0)`)).toEqual([1]);
    expect(versionsOf('// Engine version 1.0\nCBV(b0)')).toEqual([2]);
    const macros = `#define A "CBV(b0)"\n${line}#define B "CBV(b1)"\n// Root signature version 1.2\n#define C "CBV(b2)"`;
    expect(versionsOf(macros)).toEqual([2, 1, 3]);
    expect(versionsOf(macros, { version: 2 })).toEqual([2, 2, 2]);
  });

  test('may be stated in the header that holds it', () => {
    const header = including({ 'rs.h': `${line}#define RS "CBV(b0)"` });
    expect(versionsOf('#include "rs.h"\n[RootSignature(RS)] void f() {}', header)).toEqual([1]);
  });
});
