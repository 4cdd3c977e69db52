import { attempt } from '@dxcontainer/format';
import { isSm5Listing, OperandType, parseSm5Listing } from '@dxcontainer/sm5';
import { describe, expect, test } from 'vitest';
import { fixtureText } from '../../../tests/support/fixtures';
import {
  bare,
  floatBits,
  instruction,
  literal,
  masked,
  modified,
  programPart,
  scalar,
  swizzled,
} from '../../../tests/support/sm5';

const { r, v, t, s, u, cb, g, label } = OperandType;
const programOf = (code: string, target = 'ps_5_0') => parseSm5Listing(`${target}\n${code}`).program;
const errorOf = (text: string) => attempt(() => parseSm5Listing(text, { file: 'a.asm' }));
const mov = 54;

// The tokens are worked out from the bit layouts of Microsoft's d3d12TokenizedProgramFormat.hpp.
test.each([
  [
    'add_sat [precise(xy)] r1.xy, -|cb2[7].wzyx|, l(0.5)',
    instruction(0x2000 | (3 << 19), masked(r, 3, 1), modified(swizzled(cb, 0x1b, 2, 7), 0xc0), literal(0x3f000000)),
  ],
  ['if_nz r0.y', instruction(31 | 0x40000, scalar(r, 1, 0))],
  ['mov r0.x {min16f}, v0.x {def32 as min16f}', instruction(mov, modified(masked(r, 1, 0), 1 << 14), scalar(v, 0, 0))],
  ['mov r0.x, cb0[r1.z + 3].w', instruction(mov, masked(r, 1, 0), [0x0620803a, 0, 3, ...scalar(r, 2, 1)])],
  ['mov r0.x, cb0[r1.z].w', instruction(mov, masked(r, 1, 0), [0x0420803a, 0, ...scalar(r, 2, 1)])],
  ['mov r0.x, cb0[r1.z - 1].w', instruction(mov, masked(r, 1, 0), [0x0620803a, 0, 0xffffffff, ...scalar(r, 2, 1)])],
  [
    'resinfo_indexable(texture2d)(float,float,float,float)_uint r0.xy, l(0), t1.xyzw',
    instruction(0x80001000 | 61, 0x800000c2, 0x00155543, masked(r, 3, 0), literal(0), swizzled(t, 0xe4, 1)),
  ],
  [
    'sample_aoffimmi(-1,7,0) r0, v0, t0, s1',
    instruction(
      0x80000000 | 69,
      1 | (15 << 9) | (7 << 13),
      masked(r, 15, 0),
      swizzled(v, 0xe4, 0),
      swizzled(t, 0xe4, 0),
      bare(s, 1),
    ),
  ],
  ['sync_ugroup_g_t', instruction(190 | (7 << 11))],
  ['atomic_iadd g0, l(4), r0.x', instruction(173, bare(g, 0), literal(4), scalar(r, 0, 0))],
  ['dmov r0.xy, d(-2.0l)', instruction(199, masked(r, 3, 0), [0x5002, 0, 0xc0000000, 0, 0xc0000000])],
  ['call l2', instruction(4, bare(label, 2))],
  ['fcall fp1[0][2]', instruction(120, 2, bare(OperandType.fp, 1, 0))],
  ['dcl_resource_texture2dms(4) (uint,uint,uint,uint) t3', instruction(88 | (4 << 11) | (4 << 16), bare(t, 3), 0x4444)],
  ['dcl_uav_structured_opc u1, 12', instruction(158 | 0x800000, bare(u, 1), 12)],
  ['dcl_input_ps_siv linear noperspective v0.xy, position', instruction(100 | (4 << 11), masked(v, 3, 0), 1)],
  ['dcl_interface_dynamicindexed fp0[3][2] = {ft4, ft5}', instruction(146 | 0x800, 0, 2, 0x30002, 4, 5)],
  [
    'dcl_immediateConstantBuffer { { 1, 2.0, -3, 0x10},\n { 0, 0, 0, 0} }',
    [0x1835, 10, 1, 0x40000000, 0xfffffffd, 16, 0, 0, 0, 0],
  ],
  ['printf "a\\"\\n", r0.x // said "b"', [0x2035, 10, 0x200102, 1, 3, 1, 2, ...scalar(r, 0, 0), 0x000a2261]],
  ['tokens 0x020003e7, 0x00000007', [0x020003e7, 7]],
])('%s', (line, words) => {
  expect(programOf(line)).toEqual(programPart(0x50, [words]).data);
});

test('a range of Shader Model 5.1 has its bounds, its size and its space', () => {
  expect(programOf('dcl_constantbuffer CB1[2:*][8], dynamicIndexed, space=3', 'cs_5_1')).toEqual(
    programPart(0x50051, [instruction(89 | 0x800, swizzled(cb, 0xe4, 1, 2, 0xffffffff), 8, 3)]).data,
  );
});

describe('a literal', () => {
  test.each([
    [mov, '1', 1],
    [mov, '-1', 0xffffffff],
    [mov, '4294967295', 0xffffffff],
    [mov, '1.', floatBits(1)],
    [mov, '.5f', floatBits(0.5)],
    [mov, '-0.0', 0x80000000],
    [mov, '1e-45', 1],
    [mov, '0.000031', floatBits(0.000031)],
    [mov, '340282346638528859811704183484516925440.000000', 0x7f7fffff],
    [mov, '-1.#INF00', 0xff800000],
    [mov, '-1.#IND00', 0xffc00000],
    [75, '2', floatBits(2)],
    [75, '0x00000002', 2],
    [59, '2', 2],
    [59, '2.0', floatBits(2)],
  ])('of opcode %i that reads %s has the bits %i', (opcode, text, bits) => {
    const name = { [mov]: 'mov', 75: 'sqrt', 59: 'not' }[opcode];
    expect(programOf(`${name} r0.x, l(${text})`)).toEqual(
      programPart(0x50, [instruction(opcode, masked(r, 1, 0), literal(bits))]).data,
    );
  });
});

test.each([
  ['mov r0, r1', 'mov r0.xyzw, r1.xyzw'],
  ['mov r0.xy, r1.zw', 'mov r0.xy, r1.zwww'],
  ['mov r0.zw, r1.xy', 'mov r0.zw, r1.yyxy'],
  ['mul r0.xyz, r1.rgb, r2.a', 'mul r0.xyz, r1.xyzz, r2.wwww'],
  ['dp2 r0.w, r1.xy, r2.x', 'dp2 r0.w, r1.xyyy, r2.xxxx'],
  ['dadd r0.zw, r1.xy, r2.zw', 'dadd r0.zw, r1.xyxy, r2.zwzw'],
  ['add r0.yw, r1, l(1, 2)', 'add r0.yw, r1.xyzw, l(0.0, 1.0, 0.0, 2.0)'],
  ['sample r0.x, v0.xy, t0.y, s0', 'sample r0.x, v0.xyyy, t0.yyyy, s0'],
  ['case 3', 'case l(3)'],
  ['\tMOV_SAT\tR0.X ,/* from */ V1.Y; // to', 'mov_sat r0.x, v1.y'],
  ['  12: 0x00000068: mov r0.x, l(0)', 'mov r0.x, l(0)'],
  ['dcl_input_ps centroid linear v1', 'dcl_input_ps linear centroid v1.xyzw'],
  ['dcl_resource_texture2d (float) t0', 'dcl_resource_texture2d (float,float,float,float) t0'],
])('%s means %s', (typed, full) => {
  expect(programOf(typed)).toEqual(programOf(full));
});

test.each([
  ['CRLF', (text: string) => text.replaceAll('\n', '\r\n')],
  ['CR alone', (text: string) => text.replaceAll('\n', '\r')],
  ['a byte order mark', (text: string) => `\ufeff${text}`],
  ['tabs', (text: string) => text.replace(/ +/g, '\t')],
  ['a comment after every line', (text: string) => text.replaceAll('\n', ' // a note\n')],
  ['the zero that ends a blob', (text: string) => `${text}\0`],
])('a listing with %s is the same shader', (_, change) => {
  const text = fixtureText('sm5/transform.vs40.asm');
  const facts = (listing: string) => {
    const { program, signatures } = parseSm5Listing(listing);
    return [program, Object.values(signatures).map((rows) => rows.map(({ at, ...row }) => row))];
  };
  expect(facts(change(text))).toEqual(facts(text));
});

test('the rows of a table keep gaps in masks, streams, special registers and precisions', () => {
  const rows = ['// m1:A 2 x z 3 NONE min16u z', '// SV_Depth 0 N/A oDepth DEPTH float YES'];
  expect(parseSm5Listing(`// Output signature:\n${rows.join('\n')}\nps_5_0`).signatures.output).toMatchObject([
    { name: 'A', stream: 1, index: 2, mask: 5, register: 3, componentType: 1, minPrecision: 5, used: 4 },
    { name: 'SV_Depth', mask: 1, register: 0xffffffff, systemValue: 65, componentType: 3, used: 1 },
  ]);
});

test.each([
  ['smaple r0, v0, t0, s0', 1, 'did you mean sample?'],
  ['sample_lod r0, v0, t0, s0, l(0)', 1, 'did you mean sample_l?'],
  ['mov_sta r0, r1', 4, 'did you mean _sat?'],
  ['dcl_resource_textur2d (float) t0', 13, 'did you mean _texture2d?'],
  ['mov r0.x, vThreadId_.x', 20, 'expected "," or the end of the line'],
  ['mov r0.x, vThredID.x', 11, 'did you mean vThreadID?'],
  ['mov r0.yx, r1', 8, 'did you mean .xy?'],
  ['mov r0.x, r1.xq', 14, 'one to four of the letters xyzw'],
  ['mov r0.x r1.x', 10, 'expected "," or the end of the line, and found "r1"'],
  ['mov r0.x, l(4294967296)', 13, 'does not fit in 32 bits'],
  ['mov r0.x, l(1e39)', 13, 'too large for a 32-bit float'],
  ['if r0.x', 1, 'did you mean if_nz or if_z?'],
  ['dcl_globalFlags refactoringAlowed', 17, 'did you mean refactoringAllowed?'],
  ['dcl_sampler s0, mode_default, space=1', 31, 'only Shader Model 5.1 has spaces'],
  ['sample_aoffimmi(8,0,0) r0, v0, t0, s0', 17, 'from -8 to 7'],
  ['// Input signature:', 3, 'must come before the target'],
  [`mov r0${', l(1,2,3,4)'.repeat(30)}`, 1, 'the length of an instruction has 7 bits'],
])('%s is an error at column %i', (line, column, reason) => {
  const error = errorOf(`ps_5_0\r\n\r\n${line}\r\nret`);
  expect(error).toMatchObject({ place: { file: 'a.asm', line: 3, column, lineText: line }, others: [] });
  expect(error.reason).toContain(reason);
});

test.each([
  ['ps_6_0', 'a target from Shader Model 4.0 to 5.1'],
  ['mov r0, r1', 'starts with a target'],
  ['ps_2_0\nmov oC0, c0', 'only Direct3D 9 code'],
  ['// Input signature:\n// A 0 xy 0 NONE flaot xy\nps_5_0', 'did you mean float?'],
  ['ps_5_0\n/* open', 'no closing */'],
])('%j is refused', (text, reason) => {
  expect(errorOf(text).reason).toContain(reason);
});

test('a line that was met before means what it means in its own listing', () => {
  const line = 'dcl_sampler s0, mode_default';
  expect(programOf(line)).toEqual(programPart(0x50, [instruction(90, bare(s, 0))]).data);
  expect(errorOf(`ps_5_1\n${line}`).reason).toContain('the range that Shader Model 5.1 needs');
  const rounded = 'ps_5_0\nmov r0.x, l(0.500000)\nmov r0.x, l(0.500000)';
  expect([...parseSm5Listing(rounded).rounded.keys()]).toEqual([0, 1]);
});

test('several faults are reported at once, and at most twenty', () => {
  expect(errorOf('ps_5_0\nfoo\nret\nbar').others.map(({ place }) => place.line)).toEqual([4]);
  expect(errorOf(`ps_5_0\n${'foo\n'.repeat(100)}`).others).toHaveLength(19);
});

test('indices that nest without end are refused', () => {
  expect(errorOf(`ps_5_0\nmov r0, ${'x0['.repeat(100_000)}`)).toMatchObject({ code: 'limit' });
});

test('a listing of DXIL is not taken for one of Shader Model 5', () => {
  expect(['\ufeff\n vs_4_0', '// a note', 'dcl_temps 1'].map(isSm5Listing)).toEqual([true, true, true]);
  const dxil = [fixtureText('dxc/empty.cs60.listing.txt'), 'target triple = "dxil-ms-dx"', 'define void @main() {', ''];
  expect(dxil.map(isSm5Listing)).toEqual([false, false, false, false]);
});
