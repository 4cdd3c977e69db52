import { checkProgram, checkShader } from '@dxcontainer/check';
import { findPart, readContainer } from '@dxcontainer/reader';
import { parseSm5Listing } from '@dxcontainer/sm5';
import { expect, test } from 'vitest';
import { filesIn, fixture, fixturePath, fixtureText, readBytes } from '../../../tests/support/fixtures';

/** The findings for a fixture whose listing was edited, each with the line that it points at. */
function findingsAfter(name: string, from: string, to: string) {
  const text = fixtureText(`sm5/${name}.asm`);
  expect(text).toContain(from);
  const listing = parseSm5Listing(text.replace(from, to));
  const findings = checkProgram(readContainer(fixture(`sm5/${name}.dxbc`)), {
    name: 'SHEX',
    offset: 0,
    data: listing.program,
  });
  return findings.map(({ code, message, offset }) => ({
    code,
    message,
    line: listing.placeOfInstruction(listing.offsets.indexOf(offset)).lineText?.trim(),
  }));
}

test('the fixtures of every stage have no finding', () => {
  for (const path of filesIn(fixturePath('sm5'), /\.dxbc$/)) expect(checkShader(readBytes(path)), path).toEqual([]);
});

const [pixel, vertex, compute, hull] = ['textured.ps50', 'transform.vs40', 'sum.cs50', 'patch.hs50'];

test.each([
  [pixel, 'add r0.x, r0.x', 'code-operands', 'add takes 3 operands, not 2.'],
  [pixel, 'mov v1.x, r0.x', 'code-operands', 'Operand 1 of mov must be a register that can be written, not v1.'],
  [pixel, 'mov r0.x, o0.x', 'code-operands', 'a value that can be read, not o0'],
  [pixel, 'mov -r0.x, r0.x', 'code-operands', 'cannot take - or |...|'],
  [pixel, 'retc_nz r0.xy', 'code-operands', 'a single value'],
  [pixel, 'sample r0, v1.xy, s0, s0', 'code-operands', 'a register like t0, not s0'],
  [pixel, 'mov r0.x, cb1.x', 'code-operands', 'cb takes 2 indices'],
  [pixel, 'mov r0.x, r[r0.x].x', 'code-operands', 'cannot be computed'],
  [pixel, 'iadd_sat r0.x, r0.x, l(1)', 'code-operands', 'cannot take _sat'],
  [pixel, 'mov r2.x, r0.x', 'code-undeclared', 'r2 is not declared: it needs dcl_temps 3, not 2.'],
  [pixel, 'mov r0.x, v1.z', 'code-undeclared', 'v1.z is not declared: only v1.xy is.'],
  [pixel, 'dp3 r0.x, v1.xyzx, r0', 'code-undeclared', 'v1.z is not declared'],
  [pixel, 'mov o1.x, r0.x', 'code-undeclared', 'o1 is not declared.'],
  [pixel, 'mov r0.x, cb1[2].x', 'code-undeclared', 'cb1[2] is past the 2 vectors'],
  [pixel, 'mov r0.x, cb1[x0[0].x].x', 'code-undeclared', 'x0 is not declared.'],
  [pixel, 'mov r0.x, v[r0.x + 1].x', 'code-undeclared', 'needs dcl_indexrange'],
  [pixel, 'sample r0, v1.xy, t1, s0', 'code-undeclared', 't1 is not declared.'],
  [pixel, 'call l0', 'code-undeclared', 'no label defines it'],
  [pixel, 'dmov r0.xy, r0.xy', 'code-undeclared', 'needs enableDoublePrecisionFloatOps'],
  [pixel, 'ld_raw r0.x, l(0), t0.x', 'code-resource', 'ld_raw takes a raw buffer'],
  [pixel, 'sample_c r0.x, v1.xy, t0.x, s0, l(0)', 'code-resource', 'a sampler in mode_comparison'],
  [
    pixel,
    'ld_indexable(texture3d)(float) r0, l(0), t0',
    'code-resource',
    'calls t0 a texture3d, and it is declared as a texture2d',
  ],
  [pixel, 'endif', 'code-flow', 'endif has no if.'],
  [pixel, 'loop', 'code-flow', 'This loop has no endloop.'],
  [pixel, 'break', 'code-flow', 'outside any loop or switch'],
  [pixel, 'emit', 'code-stage', 'emit is for geometry shaders, and this is a pixel shader.'],
  [pixel, 'mov r0.x, vThreadID.x', 'code-stage', 'vThreadID is for compute shaders'],
  [pixel, 'sync_g_t', 'code-stage', 'is for compute shaders'],
  [pixel, 'dcl_sampler s1, mode_default', 'code-declaration', 'comes after an instruction'],
  [pixel, 'tokens 0x010003e7', 'code-unknown-opcode', 'opcode 999'],
  [vertex, 'deriv_rtx r0.x, r0.x', 'code-stage', 'is for pixel shaders'],
  [vertex, 'rcp r0.x, r0.x', 'code-model', 'rcp needs Shader Model 5.0, and this shader is 4.0.'],
  [vertex, 'mov r0, icb[2]', 'code-undeclared', 'icb[2] is past the 2 vectors'],
  ['ranges.ps51', 'sample r0, v1.xy, T0[3], S0[0]', 'code-outside-range', 't0[3] is outside its range'],
  ['copy.gs50', 'emit_stream m1', 'code-undeclared', 'm1 is not declared.'],
])('in %s, %s is %s', (name, line, code, message) => {
  expect(findingsAfter(name, '\nret', `\n${line}\nret`)).toEqual([
    { code, line, message: expect.stringContaining(message) },
  ]);
});

test.each([
  [
    pixel,
    'dcl_input_ps linear v1.xy',
    'dcl_input_ps linear v1.xyz',
    'code-signature',
    'v1.z is declared, and the input signature has nothing there.',
  ],
  [pixel, 'dcl_input_ps linear v1.xy', 'dcl_input v1.xy', 'code-stage', 'with dcl_input_ps'],
  [pixel, 'dcl_temps 2', 'dcl_output oMask\ndcl_temps 2', 'code-signature', 'has no SV_Coverage'],
  [pixel, 'dcl_temps 2', 'dcl_sampler s0\ndcl_temps 2', 'code-declaration', 's0 is declared twice.'],
  [pixel, 'dcl_temps 2', 'dcl_sampler s16\ndcl_temps 2', 'code-declaration', 'past the 16'],
  [
    vertex,
    'dcl_output_siv o0.xyzw, position',
    'dcl_output o0.xyzw',
    'code-signature',
    'SV_Position0 in the output signature is Position',
  ],
  [vertex, 'instance_id', 'vertex_id', 'code-signature', 'is declared as vertex_id'],
  [compute, 'dcl_thread_group 64, 1, 1', 'dcl_thread_group 64, 32, 1', 'code-declaration', 'from 1 to 1024 threads'],
  [compute, 'dcl_thread_group 64, 1, 1', '', 'code-declaration', 'A compute shader needs dcl_thread_group.'],
  [compute, 'dcl_tgsm_raw g0, 4', 'dcl_tgsm_raw g0, 32772', 'code-declaration', 'the limit is 32768'],
  [
    compute,
    'dcl_resource_structured t0, 4',
    'dcl_resource_structured t0, 8',
    'code-resource',
    'a stride of 4, and it is declared with 8',
  ],
  [compute, '  default', '  case l(0)', 'code-flow', 'has case 0 already'],
  [compute, '  default', '  if_z r0.x', 'code-flow', 'endswitch comes before the endif'],
  [hull, 'dcl_input vpc0.x\n', '', 'code-undeclared', 'vpc0 is not declared.'],
  [hull, 'mul o3.x, vpc0.x', 'mul o3.x, r0.x', 'code-undeclared', 'r0 is not declared'],
  [hull, 'o3.x, finalTriInside', 'o3.x, finalQuadUInside', 'code-signature', 'in the patch constant signature'],
  [
    'ranges.ps51',
    'dcl_temps',
    'dcl_sampler S1[3:4]\ndcl_temps',
    'code-declaration',
    'The ranges 0 and 1 both hold s3 in space 0.',
  ],
  ['interfaces.ps50', '{ft0, ft1}', '{ft0, ft2}', 'code-undeclared', 'ft2 is not declared.'],
])('in %s, %j as %j is %s', (name, from, to, code, message) => {
  expect(findingsAfter(name, from, to)).toMatchObject([{ code, message: expect.stringContaining(message) }]);
});

test('a finding has the offset of its instruction in the file', () => {
  const bytes = fixture('sm5/copy.gs50.dxbc');
  const program = findPart(readContainer(bytes), 'SHEX');
  const offset = program.offset + program.data.length - 4;
  // The last `ret` becomes `endloop`.
  bytes[offset] = 22;
  expect(checkShader(bytes)).toContainEqual(expect.objectContaining({ code: 'code-flow', part: 'SHEX', offset }));
});

test('findings stop at a hundred', () => {
  expect(findingsAfter(pixel, '\nret', `\n${'endif\n'.repeat(500)}ret`)).toHaveLength(100);
});
