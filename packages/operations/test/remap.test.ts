import { checkPipeline, checkShader, hasErrors } from '@dxcontainer/check';
import { printListing } from '@dxcontainer/disassemble';
import { findPart, readContainer, readPsv, readRuntimeData } from '@dxcontainer/reader';
import { reflect } from '@dxcontainer/reflect';
import { describe, expect, test } from 'vitest';
import { fixture } from '../../../tests/support/fixtures';
import { parseRemapFile, remap, strip } from '../src';

const dxil = (name: string) => fixture(`dxc/${name}.dxil`);
const withoutRoot = (name: string) => strip(dxil(name), { rootSignature: true }).container;
const pixel = withoutRoot('lit-mesh.ps60');
const code = (shader: Uint8Array) => printListing(shader).replace(/^; shader hash.*$/m, '');
const placeOf = (shader: Uint8Array, name: string) => {
  const { space, register } = reflect(shader).resources.find((each) => each.name === name) ?? {};
  return [space, register];
};
const partOf = (shader: Uint8Array, name: string) => findPart(readContainer(shader), name) ?? expect.fail(`no ${name}`);

describe('bind', () => {
  test('two resources swap, by name and by register, in the code, PSV0 and the reflection', () => {
    const { container } = remap(pixel, { bind: { Frame: 'b2', B2: 'b0' } });
    expect([placeOf(container, 'Frame'), placeOf(container, 'Material')]).toEqual([
      [0, 2],
      [0, 0],
    ]);
    expect(
      readPsv(partOf(container, 'PSV0'))
        .resources.slice(0, 3)
        .map(({ lowerBound }) => lowerBound),
    ).toEqual([2, 1, 0]);
    expect(code(container)).toContain('@dx.op.createHandle(i32 57, i8 2, i32 0, i32 2, i1 false)');
    expect(checkShader(container)).toEqual([]);
  });

  test('a request for one resource outranks one for its space', () => {
    const { container } = remap(pixel, { bind: ['space0=space7', 'Frame=b9,space3'] });
    expect([placeOf(container, 'Frame'), placeOf(container, 'Material')]).toEqual([
      [3, 9],
      [7, 2],
    ]);
  });

  test('a computed index follows its array', () => {
    const { container } = remap(dxil('cbuffer-layout.cs60'), { bind: { many: 'b40,space1' } });
    const [, index] = /(%\d+) = add i32 %\d+, 40\n/.exec(code(container)) ?? [];
    expect(code(container)).toMatch(new RegExp(`createHandle\\(i32 57, i8 2, i32 \\d, i32 ${index},`));
  });

  test('the debug module is edited too, and keeps its names', () => {
    const { container } = remap(withoutRoot('lit-mesh.ps60-debug'), { bind: { Frame: 'b9' } });
    expect(printListing(container, { part: 'ILDB' })).toMatch(/%Frame_cbuffer = .*i32 57, i8 2, i32 0, i32 9,/);
  });

  test("a library's resource that has no register gets one", () => {
    const { container } = remap(fixture('faults/library-no-registers.dxil'), {
      bind: { picture: 'u3,space1', View: 'b0' },
    });
    const { resources } = readRuntimeData(partOf(container, 'RDAT'));
    expect(resources.find(({ name }) => name === 'picture')).toMatchObject({ space: 1, lowerBound: 3, upperBound: 3 });
    expect(checkShader(container)).toEqual([]);
  });

  test.each([
    ['Frame=b2', 'cannot-bind', /Frame cannot move to b2: it would overlap Material/],
    ['Frame=t9', 'cannot-bind', /Frame takes a b register/],
    ['Frame=b4294967295', 'cannot-bind', /last register/],
    ['Frame=space4294967280', 'cannot-bind', /reserved/],
    ['Frme=b9', 'unmatched-request', /did you mean Frame\?/],
    ['Frame', 'bad-request', /expected FROM=TO/],
    ['space0=t1', 'bad-request', /only to another space/],
    ['Frame=Material', 'bad-request', /the target must be/],
  ])('%s is refused', (request, errorCode, message) => {
    expect(() => remap(pixel, { bind: [request] })).toThrow(
      expect.objectContaining({ code: errorCode, message: expect.stringMatching(message) }),
    );
  });

  test('requests that contradict each other, and a register inside an array, are refused', () => {
    expect(() => remap(pixel, { bind: ['Frame=b8', 'b0=b9'] })).toThrow(/also moved by bind Frame=b8/);
    expect(() => remap(dxil('cbuffer-layout.cs60'), { bind: ['b1,space1=b9'] })).toThrow(/inside the array many/);
  });

  test('an embedded root signature that no longer fits is refused, unless unchecked', () => {
    const move = (unchecked: boolean) => remap(dxil('lit-mesh.ps60'), { bind: { Frame: 'b9' } }, { unchecked });
    expect(() => move(false)).toThrow(
      expect.objectContaining({ findings: [expect.objectContaining({ code: 'resource-unbound' })] }),
    );
    expect(placeOf(move(true).container, 'Frame')).toEqual([0, 9]);
  });

  test('in a batch, a shader that nothing matches comes back as it is', () => {
    const { container, unmatched, names } = remap(pixel, { bind: { absent: 't9' } }, { partial: true });
    expect(container).toEqual(pixel);
    expect(unmatched).toEqual(['bind absent=t9']);
    expect(names).toContain('Frame');
  });
});

describe('semantics', () => {
  const semantics = (rows: { semantic: string; index: number }[]) =>
    rows.map(({ semantic, index }) => semantic + index);

  test('an input and an output are renamed apart, and a swap works', () => {
    const { container } = remap(dxil('linkage.vs'), {
      input: { position: 'P3' },
      output: { COLOR: 'EXTRA', EXTRA0: 'COLOR2' },
    });
    expect(semantics(reflect(container).inputs)).toEqual(['P3']);
    expect(semantics(reflect(container).outputs)).toEqual(['SV_Position0', 'EXTRA0', 'TEXCOORD0', 'COLOR2']);
    expect(checkShader(container)).toEqual([]);
  });

  test.each([
    ['COLOR=EXTRA', /would both be EXTRA0/],
    ['SV_Position=P', /is a system value/],
    ['COLOR=SV_ClipDistance', /would make it a system value/],
    ['COLOR=a b', /is no semantic/],
    ['COLOUR=A', /did you mean COLOR0/],
  ])('%s is refused', (request, message) =>
    expect(() => remap(dxil('linkage.vs'), { output: [request] })).toThrow(message),
  );
});

describe('linkTo', () => {
  const linkTo = dxil('linkage.vs');
  const fails = (bytes: Uint8Array) =>
    checkPipeline([
      { file: 'vs', bytes: linkTo },
      { file: 'ps', bytes },
    ]).some(({ findings }) => hasErrors(findings));

  test.each(['bad-reordered', 'bad-no-position'])('%s links once its inputs have moved', (name) => {
    expect(fails(dxil(`linkage.${name}`))).toBe(true);
    const { container } = remap(dxil(`linkage.${name}`), { linkTo });
    expect(fails(container)).toBe(false);
    expect(reflect(container).inputs.find(({ semantic }) => semantic === 'TEXCOORD')).toMatchObject({
      register: 2,
      mask: 3,
    });
  });

  test('what depends on an input follows it', () => {
    // DXC gives `output 0 depends on inputs: { 4, 8 }` for the same product with the inputs in this order.
    expect(code(remap(dxil('linkage.bad-reordered'), { linkTo }).container)).toContain(
      'output 1 depends on inputs: { 5, 8 }',
    );
  });

  test('a shader that links already is left alone, and inputs are matched by their new names', () => {
    expect(remap(dxil('linkage.ok-generated'), { linkTo }).container).toEqual(dxil('linkage.ok-generated'));
    expect(fails(remap(dxil('linkage.bad-misspelt'), { linkTo, input: { COLOUR: 'EXTRA' } }).container)).toBe(false);
  });

  test.each([
    ['bad-misspelt', /COLOUR0/],
    ['bad-wider', /TEXCOORD0 is float2 .* float4/],
    ['bad-type', /COLOR0 is float4 .* uint4/],
    ['vs', /more than one vertex shader/],
  ])('%s is refused by name', (name, message) => {
    expect(() => remap(dxil(`linkage.${name}`), { linkTo })).toThrow(
      expect.objectContaining({ code: 'cannot-link', message: expect.stringMatching(message) }),
    );
  });
});

describe('a file of requests', () => {
  test('may have a byte order mark, comments, objects and lists', () => {
    const text = '\ufeff{ // Moves\r\n "bind": { "a": "t1" }, "input": ["A=B"], "linkTo": "vs.dxil" }';
    expect(parseRemapFile(new Uint8Array(Buffer.from(text, 'utf16le')))).toEqual({
      bind: ['a=t1'],
      input: ['A=B'],
      output: [],
      linkTo: 'vs.dxil',
    });
  });

  test.each([
    ['{\n "bnd": {} }', /m\.json:2:2: .*did you mean "bind"/],
    ['{ "bind": { "a": "t1",\n"a": "t2" } }', /m\.json:2:1: .*twice/],
    ['{ "bind": { "a": "x1" } }', /m\.json:1:18: bind a=x1: the target/],
    ['{ "bind": { "a" 1 } }', /m\.json:1:17: not JSON/],
  ])('%j is refused with its place', (text, message) =>
    expect(() => parseRemapFile(text, { file: 'm.json' })).toThrow(message),
  );
});
