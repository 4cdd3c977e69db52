import { declareFunction, listingLines, parseIr, readIr, readModule, sourceLines, writeIr } from '@dxcontainer/bitcode';
import { attempt, DxError } from '@dxcontainer/format';
import { printName } from '@dxcontainer/ir-text';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { moduleTextOf, printBitcode, printIr } from '../../../tests/support/bitcode';
import { fixture, fixtureText } from '../../../tests/support/fixtures';

const inFunction = (...lines: string[]) => `define void @main(i32 %n, float %x) {\n${lines.join('\n')}\n}\n`;

function errorsOf(text: string, options = {}) {
  const error = attempt(() => parseIr(text, options));
  if (!(error instanceof DxError)) throw new Error('the text was accepted');
  return [error, ...error.others].map(({ code, place, reason }) => `${place.line}:${place.column} ${code}: ${reason}`);
}

test.each([
  'lit-mesh.ps60-debug-od',
  'raytracing.lib63-debug',
  'compute.numbers',
  'compute.vectors',
  'work-graph.lib68',
])("DXC's listing of %s parses to the module that it shows", (name) => {
  const listing = fixtureText(`dxc/${name}.listing.txt`);
  expect(printIr(parseIr(listing))).toBe(moduleTextOf(listing));
});

test('the forms that shaders seldom have are read, written, printed and parsed as by DXC', () => {
  const [text, bitcode] = [fixtureText('ir/rare-forms.ll'), fixture('ir/rare-forms.bc')];
  expect(printBitcode(bitcode)).toBe(text);
  expect(printIr(readIr(bitcode))).toBe(text);
  expect(printIr(parseIr(text))).toBe(text);
});

test.each([
  ['CRLF and a byte order mark', (text: string) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
  ['CR', (text: string) => text.replaceAll('\n', '\r')],
  ['tabs, and a zero byte at the end', (text: string) => `${text.replace(/^ {2}/gm, '\t')}\0`],
  ['labels that are no comments', (text: string) => text.replace(/^; <label>:(\d+)/gm, '$1:')],
  ['no comments for numbered labels', (text: string) => text.replace(/^; <label>:\d+/gm, '')],
])('a listing with %s gives the same bitcode', (_, change) => {
  const listing = fixtureText('dxc/compute.reduce.listing.txt');
  expect(change(listing)).not.toBe(listing);
  expect(writeIr(parseIr(change(listing)))).toEqual(writeIr(parseIr(listing)));
});

test('values, blocks and nodes may be numbered in any order, with gaps', () => {
  const listing = moduleTextOf(fixtureText('dxc/compute.reduce.listing.txt'));
  const numbers = fc.uniqueArray(fc.integer({ min: 1, max: 1e9 }), { minLength: 200, maxLength: 200 });
  const property = fc.property(numbers, (renamed) => {
    // The first block has no label, so %0 stays.
    const text = listing.replace(/(?<=[%!]|<label>:)[1-9]\d*/g, (number) => `${renamed[Number(number)]}`);
    expect(printIr(parseIr(text))).toBe(listing);
  });
  fc.assert(property, { seed: 1, numRuns: 20 });
});

test('an inserted line may use a name, a free number, or nothing for its result', () => {
  const text = inFunction(
    '%1 = add i32 %n, 1',
    '%mine = add i32 %1, 2',
    'add i32 %n, 3',
    '%90 = add i32 %mine, 4',
    '%2 = add i32 %90, %1',
    'ret void',
  );
  expect(printIr(parseIr(text))).toContain(
    [
      '%1 = add i32 %n, 1',
      '%mine = add i32 %1, 2',
      '%2 = add i32 %n, 3',
      '%3 = add i32 %mine, 4',
      '%4 = add i32 %3, %1',
    ].join('\n  '),
  );
});

// The right column is LLVM's spelling of the IEEE 754 value that is nearest.
test.each([
  ['float 0.1', 'float 0x3FB99999A0000000'],
  ['float 2', 'float 2.000000e+00'],
  ['float 0x7FF8000020000000', 'float 0x7FF8000020000000'],
  ['half 0.1', 'half 0xH2E66'],
  ['half 65519', 'half 0xH7BFF'],
  ['half 2049', 'half 0xH6800'],
  ['half 2051', 'half 0xH6802'],
  ['half 5.96e-8', 'half 0xH0001'],
  ['half 0x3FF0000000000000', 'half 0xH3C00'],
  ['i32 4294967295', 'i32 -1'],
  ['i32 0x10', 'i32 16'],
  ['i1 1', 'i1 true'],
  ['i64 18446744073709551615', 'i64 -1'],
  ['<2 x i32> <i32 0, i32 0>', '<2 x i32> zeroinitializer'],
  ['[2 x i8] [i8 65, i8 -1]', '[2 x i8] c"A\\FF"'],
])('%s is %s', (written, printed) => {
  expect(printIr(parseIr(`@g = global ${written}`))).toBe(`\n@g = global ${printed}\n`);
});

test('any bits of a number, and any name, survive printing and parsing', () => {
  const constant = fc.oneof(
    fc.tuple(fc.constant('half'), fc.bigInt(0n, 2n ** 16n - 1n)),
    fc.tuple(fc.constant('float'), fc.bigInt(0n, 2n ** 32n - 1n)),
    fc.tuple(fc.constant('double'), fc.bigInt(0n, 2n ** 64n - 1n)),
    fc.tuple(fc.integer({ min: 1, max: 130 }), fc.bigInt(0n, 2n ** 130n)),
  );
  const property = fc.property(constant, fc.string({ unit: 'binary', minLength: 1 }), ([kind, bits], name) => {
    const ir = parseIr(`@${printName(name)} = global ${typeof kind === 'number' ? `i${kind}` : kind} undef`);
    const [variable] = ir.variables;
    const { element } = variable.type;
    variable.initializer =
      typeof kind === 'number' ? ir.constants.integer(element, bits) : ir.constants.floatOfBits(element, bits);
    const [back] = readModule(writeIr(parseIr(printIr(ir)))).variables;
    expect([back.name, { ...back.initializer, type: element }]).toEqual([name, variable.initializer]);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test.each([
  ['%1 = fmull float %x, %x', '2:6 ir-syntax: "fmull" is no instruction of DXIL; the nearest is fmul'],
  ['%1 = add float %x, %x', '2:6 ir-type: add works on integers, not on float'],
  ['%1 = fadd float %x, %n', '2:21 ir-type: %n has the type i32, not float'],
  ['%1 = fadd float %x, %9', '2:21 ir-name: %9 is not defined in this function'],
  ['%1 = add i32 %n, %2\n%2 = fadd float %x, %x', '2:18 ir-type: %2 has the type float, not i32'],
  ['%1 = add i32 %n,\n%2 = add i32 %n, %1', '2:17 ir-syntax: expected a value, but the line ends'],
  ['%1 = add i32 %n, 1.5', '2:18 ir-syntax: expected an integer, not "1.5"'],
  ['%1 = add i32 %n, 1, 2', '2:21 ir-syntax: the instruction has too many operands'],
  ['%1 = add i8 256, 1', '2:13 ir-type: the number does not fit in 8 bits'],
  ['%1 = fadd float %x, 1e39', '2:21 ir-type: the number is too large for a float'],
  ['%1 = fadd float %x, 0x3F800000', '2:21 ir-type: in hexadecimal a float is written as the double of the same value'],
  ['%n = add i32 1, 1', '2:1 ir-name: %n is defined twice'],
  ['%1 = zext i32 %n to i16', '2:6 ir-type: zext cannot turn i32 into i16'],
  ['%1 = select i32 %n, i32 1, i32 2', '2:6 ir-type: the condition has the type i32, and must have i1'],
  ['%1 = extractvalue { i32 } undef, 1', '2:6 ir-type: { i32 } has no member 1'],
  ['%1 = load float, i32* null', '2:11 ir-type: the pointer points to i32, not to float'],
  ['%1 = load i32, i32* null, align 3', '2:33 ir-syntax: an alignment must be a power of two'],
  ['%1 = load i32, ptr null', '2:16 ir-syntax: in LLVM 3.7 a pointer names what it points to'],
  ['store i32 1, float* null', '2:1 ir-type: the stored value has the type i32, and must have float'],
  ['call void @main(i32 1, i32 2)', '2:24 ir-type: argument 2 of @main has the type i32, and must have float'],
  ['call void @main(i32 1)', '2:6 ir-type: @main takes 2 arguments, not 1'],
  ['call i32 @main(i32 1, float %x)', '2:6 ir-type: the function returns void, not i32'],
  ['%1 = call void @main(i32 1, float %x)', '2:1 ir-type: the instruction makes no value to name'],
  ['call void @mains()', '2:11 ir-name: @mains is not defined; did you mean @main?'],
  ['call void @main(i32 1, float %x) #3', '2:34 ir-name: #3 is not defined'],
  ['%1 = alloca %Missing', '2:13 ir-name: %Missing is not defined'],
  ['fence acquire, !kind !7', '2:22 ir-name: !7 is not defined'],
  ['fence acquire, !dbg !{}', '2:16 ir-type: !dbg needs a DILocation'],
  ['br label %nowhere', '2:10 ir-name: there is no block %nowhere'],
  ['fence acquire\nnext:', '3:1 ir-syntax: the block before this does not end'],
  ['br label %5\nfence acquire\n; <label>:5', '4:1 ir-syntax: block %5 must come after a br'],
  ['ret i32 %n', '2:5 ir-type: the function returns void, not i32'],
])('%j is an error at its place', (code, message) => {
  expect(errorsOf(inFunction(code, 'ret void')).map((error) => error.slice(0, message.length))).toEqual([message]);
});

test.each([
  ['@g = global i32*\n@h = global i32 1', '1:1 ir-syntax: the line is not complete'],
  ['hello', '1:1 ir-syntax: expected a definition or a declaration'],
  ['define void @f() {\n  ret void\n', '1:18 ir-syntax: the function has no "}"'],
  ['define void @f() {\n}', '2:1 ir-syntax: the function has no instructions'],
  ['declare void @f() \x1b[2J', '1:19 ir-syntax: expected the end of the line, not "\\x1b"'],
  ['%A = type { %B }\n%B = type { [2 x %A] }', '1:1 ir-type: the type holds itself'],
  ['@g = global [2 x i32] [i32 1]', '1:23 ir-type: a constant of type [2 x i32] cannot be a list of 1'],
  ['!0 = !{!"open}', '1:9 ir-syntax: the quote is not closed'],
  ['!0 = !{}\n!0 = !{}', '2:1 ir-name: !0 is defined twice'],
  ['!0 = !DIFile(name: "a")', '1:14 ir-syntax: expected a field of DIFile (filename, directory), not "name"'],
  [`@g = global ${'[1 x '.repeat(5000)}`, '1:1298 limit'],
  [`@g = external global i8${'*'.repeat(5000)}`, '1:281 limit'],
  [`!0 = ${'!{'.repeat(5000)}`, '1:520 limit'],
])('the module %#, with an error, gets its place', (text, message) => {
  expect(errorsOf(text).map((error) => error.slice(0, message.length))).toEqual([message]);
});

test('several errors come at once, in the order of the text, and none only because of another', () => {
  const text = `${inFunction('%1 = add i32 %n, oops', '%2 = add i32 %1, %1', 'call void @f(i32 %2)', '%3 = fadd float %2, %x', 'ret void')}declare void @f(i33x)\n!a = !{!4}`;
  expect(errorsOf(text).map((error) => error.split(' ', 2).join(' '))).toEqual([
    '2:18 ir-syntax:',
    '5:17 ir-type:',
    '8:17 ir-syntax:',
    '9:8 ir-name:',
  ]);
  expect(attempt(() => parseIr(text, { file: 'a.ll' })).place).toEqual({
    file: 'a.ll',
    line: 2,
    column: 18,
    lineText: '%1 = add i32 %n, oops',
  });
  expect(errorsOf(inFunction(...Array(500).fill('oops'))).length).toBe(20);
});

test('a declarer supplies what the text does not declare', () => {
  const declare = {
    struct: (ir, name) => ir.types.struct(name, [ir.types.float]),
    function: (ir, name, signature) => {
      if (name === 'refused') throw new DxError('ir-name', 'no such operation');
      return declareFunction(ir, name, signature, ['nounwind']);
    },
  };
  const text = printIr(
    parseIr(inFunction('%1 = call %Box @wrap(float %x)', '%2 = extractvalue %Box %1, 0', 'ret void'), { declare }),
  );
  expect(text).toContain('%Box = type { float }');
  expect(text).toContain('; Function Attrs: nounwind\ndeclare %Box @wrap(float) #0');
  expect(errorsOf(inFunction('call void @refused()', 'ret void'), { declare })).toEqual([
    '2:11 ir-name: no such operation',
  ]);
});

test('each instruction, global and node knows its line in the source and in the listing', () => {
  const listing = fixtureText('ir/rare-forms.ll');
  const source = `; one\n; two\n${listing}`;
  const ir = parseIr(source);
  const module = readModule(writeIr(ir));
  const lines = source.split('\n');
  for (const found of [sourceLines(ir), listingLines(module, 3)]) {
    const textAt = (line?: number) => lines[(line ?? 0) - 1];
    expect(textAt(found.global('takes'))).toMatch(/^declare .* @takes\(/);
    expect(textAt(found.global('tiny'))).toMatch(/^@tiny = /);
    expect(textAt(found.instruction('memory', 10))).toMatch(/^ {2}switch /);
    expect(textAt(found.instruction('memory', 11))).toMatch(/= mul i32/);
    expect(textAt(found.node(module.namedMetadata.get('dx.shaderModel')[0].id))).toContain('!"vs"');
    expect(found.instruction('takes', 0)).toBeUndefined();
  }
});

test('long chains of blocks, nodes and structs need no deep stack', () => {
  const chain = (line: (index: number) => string) =>
    Array.from({ length: 20_000 }, (_, index) => line(index)).join('\n');
  const text = [
    chain((index) => `%s${index} = type { %s${(index + 1) % 20_000}* }`),
    '@g = external global %s0',
    inFunction(
      chain((index) => `br label %b${index}\nb${index}:`),
      'ret void',
    ),
    '!first = !{!0}',
    chain((index) => `!${index} = !{!${(index + 1) % 20_000}}`),
  ].join('\n');
  const module = readModule(writeIr(parseIr(text)));
  expect([module.types.filter(({ kind }) => kind === 'struct').length, module.metadata.length]).toEqual([
    20_000, 20_000,
  ]);
});
