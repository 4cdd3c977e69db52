import { attempt, DxError } from '@dxcontainer/format';
import { OperandType, readSm5Declarations, readSm5Program } from '@dxcontainer/sm5';
import { expect, test } from 'vitest';
import {
  bare,
  floatBits,
  instruction,
  literal,
  masked,
  modified,
  programPart,
  swizzled,
} from '../../../tests/support/sm5';

const { r, t, u, cb, s, g } = OperandType;
const instructionsOf = (...instructions: number[][]) => readSm5Program(programPart(0x50, instructions)).instructions;

test('an instruction is plain data, with its place in the file', () => {
  const [, add] = instructionsOf(
    instruction(104, 2),
    instruction(0x2000 | (3 << 19), masked(r, 3, 1), modified(swizzled(cb, 0x1b, 2, 7), 0xc0), literal(5)),
  );
  expect(add).toMatchObject({ name: 'add', offset: 116, size: 36, saturate: true, precise: 3 });
  expect(add.operands).toMatchObject([
    { type: r, components: 'xy', indices: [{ value: 1 }], negate: false },
    { type: cb, components: 'wzyx', indices: [{ value: 2 }, { value: 7 }], negate: true, absolute: true },
    { type: OperandType.l, componentCount: 1, words: [5] },
  ]);
});

test('an unknown opcode keeps its words, and decoding goes on', () => {
  expect(instructionsOf(instruction(999, 7, 8), instruction(62))).toMatchObject([
    { name: 'unknown', opcode: 999, words: [0x030003e7, 7, 8] },
    { name: 'ret' },
  ]);
});

test('a function table that is too long for seven bits has its length in the next word', () => {
  const bodies = Array.from({ length: 200 }, (_, index) => index);
  const [table, next] = instructionsOf([0x80000091, 204, 3, 200, ...bodies], instruction(62));
  expect(table).toMatchObject({ name: 'dcl_function_table', words: [3, 200, ...bodies] });
  expect(next.name).toBe('ret');
});

test('the declarations of a 5.1 compute shader give its group and its ranges', () => {
  const part = programPart(0x50051, [
    instruction(106 | 0x800),
    instruction(89, swizzled(cb, 0xe4, 0, 2, 5), 4, 3),
    instruction(90 | 0x800, swizzled(s, 0xe4, 0, 1, 1), 0),
    instruction(88 | (4 << 11) | (8 << 16), swizzled(t, 0xe4, 1, 8, 0xffffffff), 0x5555, 2),
    instruction(158 | 0x810000, swizzled(u, 0xe4, 0, 0, 0), 12, 0),
    instruction(159, bare(g, 0), 64),
    instruction(160, bare(g, 1), 12, 10),
    instruction(155, 8, 4, 2),
    instruction(62),
  ]);
  expect(readSm5Declarations(part)).toMatchObject({
    shaderKind: 5,
    globalFlags: 1,
    threads: [8, 4, 2],
    groupSharedBytes: 184,
    bindings: [
      { class: 'cbv', id: 0, lowerBound: 2, upperBound: 5, size: 64, space: 3 },
      { class: 'sampler', lowerBound: 1, comparison: true },
      { class: 'srv', id: 1, upperBound: 0xffffffff, space: 2, sampleCount: 8, returnTypes: [5, 5, 5, 5] },
      { class: 'uav', stride: 12, globallyCoherent: true, hasCounter: true, rasterizerOrdered: false },
    ],
  });
});

test('the declarations of a hull shader give its tessellator', () => {
  const modes = { 147: 32, 148: 16, 149: 3, 150: 2, 151: 4 };
  const declarations = Object.entries(modes).map(([opcode, mode]) => instruction(Number(opcode) | (mode << 11)));
  expect(readSm5Declarations(programPart(0x30050, [...declarations, instruction(152, floatBits(9))]))).toMatchObject({
    inputControlPoints: 32,
    outputControlPoints: 16,
    tessellatorDomain: 3,
    tessellatorPartitioning: 2,
    tessellatorOutputPrimitive: 4,
    maxTessFactor: 9,
  });
});

test.each([
  ['a length of zero', [62], 'it states a length of 0 words'],
  ['a length past the end', [0x05000036, 0], 'its 5 words pass the end of the program'],
  ['an operand that is cut short', instruction(54, 0x4002, 1), 'it ends before its operands do'],
  ['custom data of one word', [0x1835, 1], 'it states a length of 1 words'],
])('%s is an error at the instruction', (_, words, reason) => {
  const error = attempt(() => instructionsOf(instruction(58), words));
  expect(error).toBeInstanceOf(DxError);
  expect(error).toMatchObject({ code: 'bad-instruction', place: { part: 'SHEX', offset: 112 } });
  expect(error.reason).toContain(reason);
});

test('indices that nest without end are refused', () => {
  const operands = new Array(50_000).fill(0x00900000);
  const message = [0x2035, 7 + operands.length, 0x200102, 0, 0, 1, operands.length, ...operands];
  expect(attempt(() => instructionsOf(message))).toMatchObject({ code: 'limit' });
});
