import { checkPipeline, checkShader, hasErrors } from '@dxcontainer/check';
import { printListing } from '@dxcontainer/disassemble';
import { reflect } from '@dxcontainer/reflect';
import { describe, expect, test } from 'vitest';
import { fixture } from '../../../tests/support/fixtures';
import { assemble, remap, specialize } from '../src';

const textured = fixture('sm5/textured.ps50.dxbc');
const ranges = fixture('sm5/ranges.ps51.dxbc');
const linesOf = (shader: Uint8Array) =>
  printListing(shader, { exact: true })
    .split('\n')
    .map((line) => line.trim());
const expectLines = (shader: Uint8Array, ...lines: string[]) => {
  expect(linesOf(shader)).toEqual(expect.arrayContaining(lines));
  expect(checkShader(shader)).toEqual([]);
};

/** A row is a semantic, its index, its mask and its register. */
function shaderOf(profile: string, inputs: string[], outputs: string[], code: string) {
  const table = (title: string, rows: string[]) => {
    const lines = rows.map((row) => {
      const [name, index, mask, register] = row.split(' ');
      const value = { SV_Position: 'POS', SV_Target: 'TARGET' }[name] ?? 'NONE';
      return `// ${name} ${index} ${mask} ${register} ${value} float ${mask}\n`;
    });
    return `// ${title} signature:\n// Name Index Mask Register SysValue Format Used\n${lines.join('')}`;
  };
  return assemble(`${table('Input', inputs)}${table('Output', outputs)}${profile}\n${code}\nret\n`).container;
}
const pixelShader = (inputs: string[], code: string) =>
  shaderOf('ps_5_0', inputs, ['SV_Target 0 xyzw 0'], `dcl_output o0.xyzw\n${code}`);
function vertexShader(...outputs: string[]) {
  const places = outputs.map((row) => `o${row.split(' ')[3]}.${row.split(' ')[2]}`);
  const code = [
    ...places.map((place) => `dcl_output ${place}`),
    ...['o0.xyzw', ...places].map((place) => `mov ${place}, l(0, 0, 0, 0)`),
  ];
  return shaderOf(
    'vs_5_0',
    [],
    ['SV_Position 0 xyzw 0', ...outputs],
    `dcl_output_siv o0.xyzw, position\n${code.join('\n')}`,
  );
}

describe('bind', () => {
  test('a register moves in its declaration and in the code', () => {
    const { container } = remap(textured, { bind: ['t0=t127', 'b1=b13'] });
    expectLines(container, 'dcl_resource_texture2d (float,float,float,float) t127', 'lt r1.x, r0.w, cb13[1].x');
  });

  test('a range of Shader Model 5.1 keeps its ID, and its reads follow it', () => {
    const { container } = remap(ranges, { bind: ['t4,space2=t0', 's0=s6,space9', 'space1=space5'] });
    expectLines(
      container,
      'dcl_resource_texture2d (float,float,float,float) T0[0:*], space=0',
      'dcl_sampler S0[6:9], mode_default, space=9',
      'dcl_constantbuffer CB0[2:2][1], immediateIndexed, space=5',
      'sample r0.xyzw, v1.xyxx, T0[r0.x + 0].xyzw { nonuniform }, S0[7]',
    );
  });

  test.each([
    ['t0=t128', /the last register of Shader Model 5.0 is t127/],
    ['b1=b14', /is b13/],
    ['s0=s16', /is s15/],
    ['t0=t0,space1', /has no spaces/],
  ])('%s is past the limit', (request, message) => expect(() => remap(textured, { bind: [request] })).toThrow(message));
});

test('a semantic is renamed', () => {
  const { inputs } = reflect(remap(textured, { input: { texcoord0: 'UV7' } }).container);
  expect(inputs[1]).toMatchObject({ semantic: 'UV', index: 7, register: 1 });
});

describe('linkTo', () => {
  const packed = ['A 0 xy 0', 'B 0 zw 0'];
  const declarations = 'dcl_input_ps linear v0.xy\ndcl_input_ps linear v0.zw\n';

  test('an operand that read two elements of one register reads a copy of them', () => {
    const linkTo = vertexShader('B 0 xy 1', 'A 0 yz 2');
    const { container } = remap(pixelShader(packed, `${declarations}add o0.xyzw, -v0.wzyx, v0.xyxx`), { linkTo });
    expectLines(
      container,
      'dcl_input_ps linear v2.yz',
      'dcl_input_ps linear v1.xy',
      'dcl_temps 1',
      'mov r0.zw, v1.xxxy',
      'mov r0.xy, v2.yzyy',
      'add o0.xyzw, -r0.wzyx, v2.yzyy',
    );
    const reports = checkPipeline([
      { file: 'vs', bytes: linkTo },
      { file: 'ps', bytes: container },
    ]);
    expect(hasErrors(reports.flatMap(({ findings }) => findings))).toBe(false);
  });

  const indexed = () =>
    pixelShader(
      ['A 0 x 0', 'A 1 x 1'],
      'dcl_input_ps linear v0.x\ndcl_input_ps linear v1.x\ndcl_temps 1\ndcl_indexrange v0.x 2\nmov r0.x, l(1)\nmov o0.xyzw, v[r0.x + 0].xxxx',
    );

  test('an indexed range moves as one block', () => {
    const { container } = remap(indexed(), { linkTo: vertexShader('A 0 z 3', 'A 1 z 4') });
    expectLines(container, 'dcl_indexrange v3.z 2', 'mov o0.xyzw, v[r0.x + 3].zzzz');
  });

  test('a range that would be torn apart, and two interpolations in one register, are refused by name', () => {
    expect(() => remap(indexed(), { linkTo: vertexShader('A 1 x 1', 'A 0 x 2') })).toThrow(
      /A0 and A1 are read at a computed index/,
    );
    const mixed = pixelShader(
      ['A 0 x 0', 'B 0 x 1'],
      'dcl_input_ps linear v0.x\ndcl_input_ps constant v1.x\nadd o0.xyzw, v0.xxxx, v1.xxxx',
    );
    expect(() => remap(mixed, { linkTo: vertexShader('A 0 x 1', 'B 0 y 1') })).toThrow(
      /A0 and B0 would share a register/,
    );
  });
});

describe('specialize', () => {
  test('a whole operand becomes a literal', () => {
    expectLines(specialize(textured, ['b1+16:float=0.25']).container, 'lt r1.x, r0.w, l(0.25)');
  });

  test('an operand with modifiers, of which only a part is set, reads a copy', () => {
    expectLines(
      specialize(textured, ['b1+4:float2=2,3']).container,
      'dcl_temps 3',
      'mov r2.yz, l(0,2.0,3.0,0)',
      'mov r2.xw, cb1[0].xxxw',
      'mad_sat o0.xyzw, r0.xyzw, v2.xyzw, -|r2.xyzw|',
    );
  });

  test('a double is two words, the low one first', () => {
    const code =
      'dcl_globalFlags enableDoublePrecisionFloatOps\ndcl_constantbuffer CB0[1], immediateIndexed\ndtof o0.x, cb0[0].zwzw';
    const program = linesOf(specialize(pixelShader([], code), ['b0+8:double=0.1']).container).join('\n');
    const [, low, high] = /mov r0.zw, l\(0,0,(\S+),(\S+)\)\ndtof o0.x, r0.zwzw/.exec(program) ?? expect.fail(program);
    const wordOf = (text: string) =>
      text.includes('.') ? new Uint32Array(Float32Array.of(Number(text)).buffer)[0] : Number(text) >>> 0;
    expect([low, high].map(wordOf)).toEqual([0x9999999a, 0x3fb99999]);
  });

  test('with no reflection, a computed read counts for all bytes from its row on', () => {
    const code =
      'dcl_constantbuffer CB0[4], dynamicIndexed\ndcl_temps 1\nmov r0.x, cb0[0].x\nmov o0.xyzw, cb0[r0.x + 1].xyzw';
    expect(() => specialize(pixelShader([], code), ['b0+48:float=1'])).toThrow(/computed index/);
    expectLines(specialize(pixelShader([], code), ['b0+0:uint=2']).container, 'mov r0.x, l(2)');
  });
});
