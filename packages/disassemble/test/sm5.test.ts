import { attempt, DxError, TextBuffer } from '@dxcontainer/format';
import { OperandType } from '@dxcontainer/sm5';
import { writeSignature } from '@dxcontainer/writer';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  bare,
  bytesOfWords,
  floatBits,
  instruction,
  literal,
  masked,
  modified,
  programPart,
  scalar,
  swizzled,
} from '../../../tests/support/sm5';
import { disassemble } from '../src';

// The expected lines have the forms that FXC 10.1 prints.

const { r, v, t, s, u, cb } = OperandType;
const rx = masked(r, 1, 0);
const extended = 0x80000000;

function listingOf(...parts) {
  const text = new TextBuffer();
  disassemble({ parts }, text);
  return text.toString();
}

const codeOf = (version: number, ...instructions: number[][]) =>
  listingOf(programPart(version, instructions))
    .split('\n')
    .filter((line) => line !== '' && !line.startsWith('//'))
    .slice(1);

const message = (text: string) => {
  const words = [...new Uint32Array(Uint8Array.from(Buffer.from(text.padEnd(16, '\0'))).buffer)];
  return [0x2035, 13, 0x200102, 1, text.length, 1, 2, ...scalar(r, 0, 0), ...words];
};

const cases: [string, number[]][] = [
  ['mov r0.x, l(1.000000,0,-1,0x7fffffff)', instruction(54, rx, literal(floatBits(1), 0, 0xffffffff, 0x7fffffff))],
  ['and r0.x, r1.y, l(0x3f800000)', instruction(1, rx, scalar(r, 1, 1), literal(floatBits(1)))],
  [
    'mul_sat [precise(x)] r0.x, -|v1.x|, l(0.007812, 0.835938, -0.000000, 100000002004087734272.000000)',
    instruction(
      56 | 0x82000,
      rx,
      modified(scalar(v, 0, 1), 0xc0),
      literal(...[2 ** -7, 107 / 128, -0, 1e20].map(floatBits)),
    ),
  ],
  ['mov r0.x, cb1[r2.z + 4].x', instruction(54, rx, 0x0620800a, 1, 4, scalar(r, 2, 2))],
  ['mov r0.x, v[2][1].x', instruction(54, rx, scalar(v, 0, 2, 1))],
  [
    'dadd r0.xy, r1.xyxy, d(0.125000l, 0.000000l)',
    instruction(191, masked(r, 3, 0), swizzled(r, 0x44, 1), 0x5002, 0, 0x3fc00000, 0, 0),
  ],
  [
    'movc r0.x {min16f}, r5.x {min16u}, l(0) {def32 as min16f}, v0.x {min16f}',
    instruction(
      55,
      modified(rx, 0x4000),
      modified(scalar(r, 0, 5), 0x14000),
      literal(0),
      modified(scalar(v, 0, 0), 0x4000),
    ),
  ],
  [
    'sample_aoffimmi_indexable(-1,2,0)(texture2d)(float,float,float,float) r0.x, v0.xyxx, t3.xyzw, s1',
    instruction(
      69 | extended,
      0x80005e01,
      0x800000c2,
      0x155543,
      rx,
      swizzled(v, 4, 0),
      swizzled(t, 0xe4, 3),
      bare(s, 1),
    ),
  ],
  [
    'resinfo_indexable(texture2d)(float,float,float,float)_uint r0.x, l(0), t0.xyzw',
    instruction(61 | extended | 0x1000, 0x800000c2, 0x155543, rx, literal(0), swizzled(t, 0xe4, 0)),
  ],
  ['samplepos r0.x, t0.xyxx, l(0)', instruction(110, rx, swizzled(t, 4, 0), literal(0), 0xffffffff)],
  ['sync_sat_ugroup_g_t', instruction(190 | 0x3800)],
  ['fcall fp1[0][5]', instruction(120, 5, bare(OperandType.fp, 1, 0))],
  ['dcl_interface_dynamicindexed fp3[3][1] = {ft6, ft7}', instruction(146 | 0x800, 3, 1, 0x30002, 6, 7)],
  ['dcl_constantbuffer CB0[4], dynamicIndexed', instruction(89 | 0x800, swizzled(cb, 0xe4, 0, 4))],
  ['dcl_uav_structured_opc u1, 32', instruction(158 | 0x800000, bare(u, 1), 32)],
  ['dcl_input_ps_siv linear noperspective v0.xy, position', instruction(100 | 0x2000, masked(v, 3, 0), 1)],
  ['printf "a\\n\\x1b[2J%d", r0.x', message('a\n\x1b[2J%d')],
  ['unknown_999 0x020003e7, 0x00000007', instruction(999, 7)],
];

test.each(cases)('%s', (line, words) => {
  expect(codeOf(0x50, words, instruction(62))).toEqual([line, 'ret ']);
});

test('Shader Model 5.1 names ranges in capitals', () => {
  const texture = modified([0x06207e46, 2, 8, ...scalar(r, 1, 0)], 0x20000);
  expect(
    codeOf(
      0x51,
      instruction(88 | 0x1800, swizzled(t, 0xe4, 2, 8, 0xffffffff), 0x5555, 1),
      instruction(69, rx, swizzled(v, 4, 0), texture, bare(s, 0, 3)),
    ),
  ).toEqual([
    'dcl_resource_texture2d (float,float,float,float) T2[8:*], space=1',
    'sample r0.x, v0.xyxx, T2[r0.y + 8].xyzw { nonuniform }, S0[3]',
  ]);
});

test('blocks are indented, but no deeper than Direct3D allows', () => {
  const block = [instruction(31 | 0x40000, scalar(r, 0, 0)), ...[2, 18, 7, 21].map((opcode) => instruction(opcode))];
  expect(codeOf(0x50, ...block)).toEqual(['if_nz r0.x', '  break ', 'else ', '  continue ', 'endif ']);
  expect(codeOf(0x50, ...new Array(1000).fill(instruction(48))).at(-1)).toBe(`${' '.repeat(128)}loop `);
});

test('the sink is told the kind of each token and the bytes of each line', () => {
  const lines = [];
  let tokens = [];
  const sink = {
    write: (text, kind) => kind && tokens.push(`${kind}:${text}`),
    endLine: (start, end) => {
      lines.push([start, end, tokens.join(' ')]);
      tokens = [];
    },
  };
  const buffer = [0x1835, 10, 1, 2, 3, 4, 5, 6, 7, 8];
  disassemble({ parts: [programPart(0x10040, [buffer, instruction(54, rx, scalar(cb, 1, 0, 2))])] }, sink);
  expect(lines.filter(([start]) => start !== undefined)).toEqual([
    [100, 108, 'keyword:vs_4_0'],
    [108, 132, 'opcode:dcl_immediateConstantBuffer number:1 number:2 number:3 number:4'],
    [132, 148, 'number:5 number:6 number:7 number:8'],
    [148, 172, 'opcode:mov local:r0 type:x global:cb0 number:2 type:y'],
  ]);
});

const element = { index: 0, systemValue: 0, componentType: 3, register: 0, mask: 3, exclusiveMask: 1 };
const signaturePart = (name: string, elements) => ({ name, offset: 0, data: writeSignature(name, { elements }) });
const inputs = signaturePart('ISGN', [{ ...element, name: 'UV\x1b' }]);
const outputs = signaturePart('OSGN', [
  { ...element, name: 'SV_Depth', register: 0xffffffff, mask: 1, exclusiveMask: 14 },
]);
const level9Code = [
  0xffff0200,
  0x05000051,
  0xa00f0000,
  ...[1e-4, 1, 0.5, 0].map(floatBits),
  0x02000001,
  0x801f0800,
  0xa1550000,
  0xffff,
];
const level9 = {
  name: 'Aon9',
  offset: 0,
  data: bytesOfWords([0, 0xffff0200, 44, 40, 0, 0, 0, 0x240001, 0, 0x000102, ...level9Code]),
};

test('a stripped level 9 shader has its signatures, its mappings and both programs', () => {
  expect(listingOf(inputs, outputs, level9, programPart(0x40, [instruction(62)])).replace(/ +$/gm, '')).toBe(`//
// Generated by Microsoft (R) D3D Shader Disassembler
//
//
// Input signature:
//
// Name                 Index   Mask Register SysValue  Format   Used
// -------------------- ----- ------ -------- -------- ------- ------
// UV\\x1b                   0   xy          0     NONE   float   x
//
//
// Output signature:
//
// Name                 Index   Mask Register SysValue  Format   Used
// -------------------- ----- ------ -------- -------- ------- ------
// SV_Depth                 0    N/A   oDepth    DEPTH   float    YES
//
//
// Sampler/Resource to DX9 shader sampler mappings:
//
// Target Sampler Source Sampler  Source Resource
// -------------- --------------- ----------------
// s0             s1              t2
//
//
// Level9 shader bytecode:
//
    ps_2_0
    def c0, 9.99999975e-005, 1, 0.5, 0
    mov_sat oC0, -c0.y

// approximately 1 instruction slot used
ps_4_0
ret
// Approximately 0 instruction slots used
`);
});

test('damaged parts give a listing of plain text, or an error with a place', () => {
  const program = programPart(
    0x50,
    cases.map(([, words]) => words),
  );
  const parts = [program, program, program, level9, inputs];
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(fc.constantFrom(...parts), edits, (part, changes) => {
      const data = part.data.slice();
      for (const [at, byte] of changes) data[at % data.length] = byte;
      const result = attempt(() => listingOf({ ...part, data }, program));
      if (result instanceof DxError) expect(result.place.offset).toBeTypeOf('number');
      else expect(result).not.toMatch(/[^\P{Cc}\n]|\bNaN\b/u);
    }),
    { seed: 5, numRuns: 2000 },
  );
});
