import { printListing } from '@dxcontainer/disassemble';
import { assemble } from '@dxcontainer/operations';
import { findPart, readContainer } from '@dxcontainer/reader';
import { expect, test } from 'vitest';
import { folderOf } from '../tests/support/cli';
import { fixture, readBytes } from '../tests/support/fixtures';
import { floatBits } from '../tests/support/sm5';
import { corpusFiles, peer } from './corpus';

/** The instructions of the SPIR-V that vkd3d makes of a shader, or `undefined` if it refuses. It verifies the digest. */
function translate(shader: Uint8Array) {
  const folder = folderOf({ 'in.dxbc': shader });
  if (!peer('vkd3d-compiler', ['-o', folder.path('out.spv'), folder.path('in.dxbc')]).ok) return undefined;
  const words = new Uint32Array(folder.read('out.spv').buffer);
  const instructions: number[][] = [];
  for (let at = 5; at < words.length; at += words[at] >>> 16) {
    instructions.push([words[at] & 0xffff, ...words.subarray(at + 1, at + (words[at] >>> 16))]);
  }
  return instructions;
}

// The numbers are those of the SPIR-V specification.
const [OpExecutionMode, OpConstant, OpBitReverse, LocalSize, OutputVertices] = [16, 43, 204, 17, 26];
const hasOpcode = (wanted: number) => (spirv: number[][]) => spirv.some(([opcode]) => opcode === wanted);
const hasConstant = (value: number) => (spirv: number[][]) =>
  spirv.some(([opcode, , , bits]) => opcode === OpConstant && bits === floatBits(value));
const hasMode =
  (...mode: number[]) =>
  (spirv: number[][]) =>
    spirv.some(([opcode, , ...rest]) => opcode === OpExecutionMode && String(rest) === String(mode));

test.each([
  ['transform.vs40', 'mov r0.w, l(1.0)', 'mov r0.w, l(0.000012345678)', hasConstant(0.000012345678)],
  ['textured.ps50', 'mov oDepth, r1.x', 'bfrev r7.x, r1.x\nmov oDepth, r7.x', hasOpcode(OpBitReverse)],
  ['ranges.ps51', 'mul o0.xyzw, r0.xyzw, v2.xyzw', 'mul o0, r0, l(7)', hasConstant(7)],
  ['copy.gs50', 'dcl_maxout 3', 'dcl_maxout 12', hasMode(OutputVertices, 12)],
  ['patch.hs50', 'l(0.5)', 'l(0.375)', hasConstant(0.375)],
  ['patch.ds50', 'mov o0.w, l(1.0)', 'add o0.w, vDomain.x, l(2.5)', hasConstant(2.5)],
  ['sum.cs50', 'dcl_thread_group 64, 1, 1', 'dcl_thread_group 8, 4, 2', hasMode(LocalSize, 8, 4, 2)],
])('vkd3d shows an edit of %s', (name, from, to, showsEdit) => {
  const base = fixture(`sm5/${name}.dxbc`);
  const { container } = assemble(printListing(base, { exact: true }).replace(from, to), { base });
  expect([base, container].map((shader) => showsEdit(translate(shader)))).toEqual([false, true]);
});

test("vkd3d shows an edit of FXC's rounded listing, in a sample of the shaders that it translates", () => {
  const marker = 1234.5678;
  const shaders = corpusFiles(/\.(dxbc|cso)$/)
    .map(readBytes)
    .filter((bytes) => findPart(readContainer(bytes), 'SHEX', 'SHDR'));
  const sample = shaders.filter((_, index) => index % Math.ceil(shaders.length / 150) === 0);
  const translated = sample.filter((bytes) => /^ret/m.test(printListing(bytes)) && translate(bytes));
  expect(translated.length).toBeGreaterThan(0);
  for (const base of translated) {
    // A temp past all the others makes `dcl_temps` grow, or appear.
    const edited = printListing(base).replace(/^ret\s*$/m, `add r99.x, r99.y, l(${marker})\nret`);
    expect(hasConstant(marker)(translate(assemble(edited, { base }).container))).toBe(true);
  }
});
