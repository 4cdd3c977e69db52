import { attempt } from '@dxcontainer/format';
import { describe, expect, test } from 'vitest';
import { findRootSignatures, parseRootSignature, printRootSignature } from '../src';

const including = (files) => ({
  file: 'main.hlsl',
  readInclude: (name) => (name in files ? { file: name, text: files[name] } : undefined),
});
const read = (text, options = {}) => printRootSignature(parseRootSignature(text, options)).trim().replaceAll('\n', ' ');
const failure = (text, options = {}) => attempt(() => parseRootSignature(text, options));
const quote = '#define Q_(x) #x\n#define Q(x) Q_(x)\n';

describe('finding the root signature', () => {
  test.each([
    ['quoted text alone', '"CBV(" \n "b1)"'],
    ['bare text with comments', '// "slots" #1\nCBV(b1) /* { */'],
    ['bare text with directives', '#define N b1\n#if 1\nCBV(N)\n#else\nCBV(b2)\n#endif'],
    ['an attribute in a list', '[shader("compute"), rootsignature("CBV(b1)")] [numthreads(1, 1, 1)] void main() {}'],
    ['an attribute that a macro makes', '#define SIGNED(x) [RootSignature(x)]\nSIGNED("CBV(b1)") void main() {}'],
    ['a subobject', 'GlobalRootSignature g = { "CBV(b1)" };'],
    ['escaped blanks', '#define RS "\\n\\tCBV(b1)\\n"'],
    ['a string that is continued', '#define RS "CB\\\r\nV(b1)"'],
    [
      'a macro among other macros',
      '#define NAME "Sky (day)"\n#define F(x) "SRV(t0)"\n#define PI 3.14\n#define RS "CBV(b1)"',
    ],
    ['the outermost macro', '#define PART "CBV(b"\n#define TAIL ", SRV(t0)"\n#define RS PART "1)"'],
    [
      'an attribute before unused macros',
      '#define A "CBV(b2)"\n#define B "CBV(b1)"\n[RootSignature(B)] void main() {}',
    ],
    ['a macro that is defined again', '#define RS "CBV(b2)"\n#undef RS\n#define RS "CBV(b1)"'],
    ['pasting', `${quote}#define REG(n) b ## n\n#define RS "CBV(" Q(REG(1)) ")"`],
    ['pasting an empty argument', `${quote}#define CAT(a, b, c) a ## b ## c\n#define RS Q(CBV(CAT(b, , 1)))`],
    ['variadic arguments', '#define E(k, ...) #k "(" #__VA_ARGS__ ")"\n#define RS E(CBV, b1, space = 0)'],
    ['a comma before no arguments', `${quote}#define E(r, ...) CBV(r, ## __VA_ARGS__)\n#define RS Q(E(b1))`],
    ['a call whose name a macro gives', '#define F(x) x\n#define G F\n[RootSignature(G\n("CBV(b1)"))] void main() {}'],
    [
      'unrelated HLSL',
      '#pragma pack_matrix(row_major)\n#include <engine.h>\n#if 0\ndon\'t "\n#endif\n#define F(a, b) a\nint x = F(1) + \'"\';\n#define RS "CBV(b1)"',
    ],
  ])('%s', (_, text) => {
    expect(read(text)).toBe('CBV(b1)');
  });

  test.each([
    ['1 + 2 * 3 == 7 && 7 % 4 == 3', true],
    ['(1 << 4 | 1) == 0x11u && 010 == 8', true],
    ['-1 < 0 ? !0 : 0', true],
    ['defined A && defined(N) && N > 2', true],
    ['UNKNOWN || defined(B) || __has_feature(x)', false],
    ['0 && 1 / 0', false],
    ['__has_include("a.h") && !__has_include(<b.h>)', true],
  ])('#if %s', (condition, holds) => {
    const text = `#if 0\n#elif ${condition}\n#define RS "CBV(b1)"\n#else\n#define RS "CBV(b0)"\n#endif`;
    expect(read(text, { defines: ['A', 'N=3'], ...including({ 'a.h': '' }) })).toBe(`CBV(b${Number(holds)})`);
  });

  test('a local subobject gets its flag, and a global one may not have it', () => {
    const text = 'LocalRootSignature l = { "CBV(b0)" }; GlobalRootSignature g = { "RootFlags(LOCAL_ROOT_SIGNATURE)" };';
    expect(read(text, { entry: 'l' })).toBe('RootFlags(LOCAL_ROOT_SIGNATURE), CBV(b0)');
    expect(failure(text, { macro: 'g' }).reason).toContain('cannot have the flag');
  });

  test('several need a choice, and the error lists them', () => {
    const macros = '#define A "CBV(b0)"\n#define B "CBV(b1)"\n';
    expect(failure(macros)).toMatchObject({
      code: 'rootsig-ambiguous',
      reason: expect.stringContaining('the macro A, the macro B'),
    });
    expect(read(macros, { macro: 'B' })).toBe('CBV(b1)');
    const functions = `${macros}[RootSignature(A)] float4 vs() : SV_Position {}\n[RootSignature(B)] vector<float, 4> ps() {}`;
    expect(failure(functions).reason).toContain('the function vs, the function ps');
    expect(read(functions, { entry: 'ps' })).toBe('CBV(b1)');
    expect(failure(functions, { entry: 'cs' }).code).toBe('rootsig-not-found');
  });

  test('an error in one that is not chosen does not matter', () => {
    expect(read('[RootSignature("CBV(t0)")] void a() {}\n[RootSignature("CBV(b1)")] void b() {}', { entry: 'b' })).toBe(
      'CBV(b1)',
    );
  });
});

describe('places', () => {
  test('an error points through macros into an include', () => {
    const header = '// table\r\n#define TABLE(n) "DescriptorTable(" \\\r\n  "SRV(t0, numDescriptor = " #n "))"';
    const { place } = failure('#include "t.h"\n[RootSignature(TABLE(4))] void main() {}', including({ 't.h': header }));
    expect(place).toMatchObject({ file: 't.h', line: 3, column: 12 });
    expect(header.slice(place.start, place.end)).toBe('numDescriptor');
  });

  test('an error in a quoted argument points at the argument', () => {
    const text = `${quote}#define COUNT many\n#define RS "DescriptorTable(SRV(t0, numDescriptors = " Q(COUNT) "))"`;
    expect(findRootSignatures(text)[0].errors[0].place).toMatchObject({
      line: 3,
      column: 15,
      end: text.indexOf('many') + 4,
    });
  });

  test('a misspelt macro gets a suggestion', () => {
    expect(failure('#define MAIN_RS "CBV(b0)"\n[RootSignature(MAINRS)] void f() {}').message).toBe(
      '2:16: MAINRS is not a macro; did you mean MAIN_RS?',
    );
  });
});

describe('what stops the preprocessor', () => {
  test.each([
    '#include "gone.h"\n#define RS COMMON ", CBV(b0)"',
    `#include "gone.h"\n${quote}#ifndef N\n#define N b0\n#endif\n#define RS "CBV(" Q(N) ")"`,
    '#include "gone.h"\nvoid main() {}',
  ])('a missing include that may matter: %j', (text) => {
    expect(failure(text)).toMatchObject({ code: 'include-not-found', reason: expect.stringContaining('gone.h') });
  });

  test('a missing include before an include guard does not matter, and is reported', () => {
    const missing = [];
    const text = '#include "gone.h"\n#ifndef GUARD\n#define GUARD\n#define RS "CBV(b1)"\n#endif';
    expect(read(text, { onMissingInclude: (name) => missing.push(name) })).toBe('CBV(b1)');
    expect(missing).toEqual(['"gone.h"']);
  });

  test('an include cycle ends with #pragma once, and is an error without', () => {
    const body = '#include "a.h"\n#define RS "CBV(b1)"';
    expect(read('#include "a.h"', including({ 'a.h': `#pragma once\n${body}` }))).toBe('CBV(b1)');
    expect(failure('#include "a.h"', including({ 'a.h': body }))).toMatchObject({
      code: 'limit',
      place: { file: 'a.h', line: 1 },
    });
  });

  const chain = (step) => Array.from({ length: 60 }, (_, level) => step(level + 1, level)).join('\n');
  test.each([
    [
      'tokens',
      `#define M0 "CBV(b0),"\n${chain((next, last) => `#define M${next} M${last} M${last}`)}\n[RootSignature(M60)] void f() {}`,
    ],
    ['nothing', `#define M0\n${chain((next, last) => `#define M${next} M${last} M${last}`)}\nM60;`],
    ['one token', `#define D(x) x ## x\n#define T(x) D(x)\n${'T('.repeat(60)}a${')'.repeat(60)};`],
    ['nested calls', `#define F(x) x\n${'F('.repeat(5000)}${')'.repeat(5000)};`],
    ['brackets', `#if ${'('.repeat(5000)}\n#endif`],
  ])('a runaway of %s', (_, text) => {
    expect(failure(text)).toMatchObject({ code: 'limit', place: { line: expect.any(Number) } });
  });

  test('includes that double at each level', () => {
    const readInclude = (name) => ({
      file: name,
      text: Number(name) < 50 ? `#include "${Number(name) + 1}"\n`.repeat(2) : '',
    });
    expect(failure('#include "0"', { readInclude }).code).toBe('limit');
  });

  test.each([
    ['#define A A\n[RootSignature(A)] void f() {}', 'expands to itself'],
    ['#if 1\n"CBV(b0)"', 'no #endif'],
    ['#error no console\n"CBV(b0)"', 'no console'],
    ['CBV(b0) /* note', 'never ends'],
    ['[RootSignature("CBV(b0)\n)] void f() {}', 'no closing quote'],
    ['C\0B\0V\0', 'UTF-16'],
  ])('%j', (text, reason) => {
    expect(failure(text)).toMatchObject({
      reason: expect.stringContaining(reason),
      place: { start: expect.any(Number) },
    });
  });
});
