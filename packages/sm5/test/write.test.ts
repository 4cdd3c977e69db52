import { attempt } from '@dxcontainer/format';
import {
  makeInstruction,
  makeLiteral,
  makeOperand,
  OperandType,
  readSm5Program,
  writeSm5Program,
} from '@dxcontainer/sm5';
import { expect, test } from 'vitest';
import {
  bare,
  bytesOfWords,
  instruction,
  literal,
  masked,
  modified,
  programPart,
  scalar,
  swizzled,
} from '../../../tests/support/sm5';

const { r, t, s, cb } = OperandType;
const extend = ([token, ...rest]: number[]) => [(token | 0x80000000) >>> 0, ...rest];
const sample = (...extensions: number[]) =>
  extend(instruction(69, extensions, masked(r, 15, 0), swizzled(r, 0xe4, 1), swizzled(t, 0xe4, 0), bare(s, 0)));
const move = (source: number[]) => instruction(54, masked(r, 15, 0), source);

test.each([
  ['a mask of xyzw where a swizzle belongs', move(masked(r, 15, 1))],
  ['bits that no field has, in an opcode', instruction(54 | 0x800000 | 0x4000, masked(r, 1, 0), literal(1))],
  ['bits that no field has, in an operand', move([0x00100f0a, 1])],
  ['an empty modifier token', move(modified(swizzled(r, 0xe4, 1), 0))],
  ['a chain of operand extensions', move([0x80100e46, 0x80000005, 0x00040041, 1])],
  ['extensions of an opcode in another order', sample(0x80155543, 0x800000c2, 0x00000201)],
  ['an unknown extension of an opcode', sample(0x12345607)],
  ['a stored zero beside a computed index', move([0x06208e46, 0, 0, ...scalar(r, 0, 1)])],
  ['an index of 64 bits', move([0x00500e46, 0xffffffff, 0xfffffffe])],
  ['an index of 64 bits beside a computed one', move([0x08208e46, 0, 7, 8, ...scalar(r, 0, 1)])],
  ['the reserved half of return types', instruction(88 | (3 << 11), bare(t, 0), 0xabcd5555)],
  ['a length word that was not needed', [0x80000091, 5, 0, 1, 0]],
  ['a message of another format, with bytes that are no UTF-8', [0x2035, 8, 0x200102, 0, 2, 0, 0, 0xabab00ff]],
  ['custom data of an unknown class', [0x00abc035, 4, 1, 2]],
  ['an unknown opcode', instruction(999, 7, 8)],
])('%s comes back', (_, words) => {
  const part = programPart(0x50, [words, instruction(62)]);
  expect(writeSm5Program(readSm5Program(part))).toEqual(part.data);
});

test('the unused byte of the header and bytes past the program come back', () => {
  const data = bytesOfWords([0x7750, 3, 0x0100003e, 0xdeadbeef]);
  expect(writeSm5Program(readSm5Program({ name: 'SHEX', offset: 0, data }))).toEqual(data);
});

test('an edit of a field wins over the way it was stored', () => {
  const program = readSm5Program(programPart(0x50, [move(modified(swizzled(r, 0xe4, 1), 0))]));
  program.instructions[0].operands[1].negate = true;
  expect(writeSm5Program(program)).toEqual(programPart(0x50, [move(modified(swizzled(r, 0xe4, 1), 0x40))]).data);
});

test('a program that is made from nothing has the tokens of the specification', () => {
  const operands = [
    makeOperand(r, [{ value: 1 }], 'mask', 'xz'),
    makeOperand(cb, [{ value: 2 }, { value: 7 }], 'swizzle', 'wzyx'),
    makeLiteral([5]),
  ];
  const program = {
    majorVersion: 5,
    minorVersion: 0,
    shaderKind: 1,
    instructions: [makeInstruction('iadd', operands)],
  };
  const expected = programPart(0x10050, [instruction(30, masked(r, 5, 1), swizzled(cb, 0x1b, 2, 7), literal(5))]);
  expect(writeSm5Program(program)).toEqual(expected.data);
});

test('a function table that outgrows seven bits gets a length word', () => {
  const bodies = Array.from({ length: 200 }, (_, index) => index);
  const instructions = [makeInstruction('dcl_function_table', [], [3, 200, ...bodies])];
  const written = writeSm5Program({ majorVersion: 5, minorVersion: 0, shaderKind: 0, instructions });
  expect(written).toEqual(programPart(0x50, [[0x80000091, 204, 3, 200, ...bodies]]).data);
});

test.each([
  ['a mask out of order', makeOperand(r, [{ value: 0 }], 'mask', 'yx')],
  ['an index past 32 bits', makeOperand(r, [{ value: 2 ** 32 }], 'mask', 'x')],
  ['a literal of three words', makeLiteral([1, 2, 3])],
])('%s is refused', (_, operand) => {
  const instructions = [makeInstruction('mov', [operand])];
  const program = { majorVersion: 5, minorVersion: 0, shaderKind: 0, instructions };
  expect(attempt(() => writeSm5Program(program))).toMatchObject({ code: 'value-range' });
});
