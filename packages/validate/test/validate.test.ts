import { readFileSync } from 'node:fs';
import { readModule } from '@dxcontainer/bitcode';
import { readPartModule } from '@dxcontainer/dxil';
import { findPart, readContainer } from '@dxcontainer/reader';
import { expect, test } from 'vitest';
import { filesIn } from '../../../tests/support/fixtures';
import { validateModule } from '../src';
import { bitcodeOf, listingOf, violationsOf } from './cases';
import { longFunctions } from './long-functions';

const _moduleOf = (path: string, part: string) => readPartModule(findPart(readContainer(readFileSync(path)), part));
const summaryOf = (listing: string) => violationsOf(listing).map(({ severity, code }) => `${severity} ${code}`);
const divideByZero = '  %ratio = udiv i32 %n, 0';

test('what DXC signed has no violations, in the code that runs or in its debug module', () => {
  const modules = filesIn('fixtures/dxc', /\.dxil$/).flatMap((path) =>
    readContainer(readFileSync(path))
      .parts.filter(({ name }) => name === 'DXIL' || name === 'ILDB')
      .map((part) => ({ path, module: readPartModule(part) })),
  );
  expect(modules.length).toBeGreaterThan(50);
  expect(
    modules.flatMap(({ path, module }) => validateModule(module).map(({ message }) => `${path}: ${message}`)),
  ).toEqual([]);
});

test('a violation names its instruction, its record or its variable', () => {
  const change = [divideByZero, '!5 = !{i32 0, i32 8, i32 1}', '@spare = internal global i32 0'].join('\n');
  const module = readModule(bitcodeOf(listingOf('compute', change)));
  const [threads, spare, division] = validateModule(module);
  expect(module.metadata[threads.metadata].operands.map(({ value }) => value)).toEqual([0, 8, 1]);
  expect(spare).toMatchObject({ code: 'unused-variable', variable: 'spare' });
  expect(division).toMatchObject({ code: 'division-by-zero', function: 'main', instruction: 3 });
});

test('a violation in a debug build has its line of HLSL', () => {
  const debugData = [
    `${divideByZero}, !dbg !80`,
    '!80 = !DILocation(line: 12, column: 7, scope: !81)',
    '!81 = !DISubprogram(name: "main", scope: !82, file: !82, line: 10, isDefinition: true, function: void ()* @main)',
    '!82 = !DIFile(filename: "blur.hlsl", directory: "")',
  ];
  expect(violationsOf(listingOf('compute', debugData.join('\n')))).toMatchObject([
    { code: 'division-by-zero', source: { file: 'blur.hlsl', line: 12, column: 7 } },
  ]);
});

test('debug data belongs in ILDB, and not in the module that runs', () => {
  const [debug] = filesIn('fixtures/dxc', /\.dxil$/).flatMap(
    (path) => findPart(readContainer(readFileSync(path)), 'ILDB') ?? [],
  );
  expect(validateModule(readPartModule({ ...debug, name: 'DXIL' }))).toMatchObject([
    { code: 'debug-data', severity: 'warning' },
  ]);
});

test('spare semantic indexes are an error only from validator 1.8', () => {
  const spare = (minor: number) => summaryOf(listingOf('vertex', `!1 = !{i32 1, i32 ${minor}}\n!40 = !{i32 0, i32 1}`));
  expect(new Set(spare(7))).toEqual(new Set(['warning semantic-index-count']));
  expect(new Set(spare(8))).toEqual(new Set(['error semantic-index-count']));
});

test('a resource without a name gets it from the reflection', () => {
  const listing = listingOf('pixel', '!71 = !{i32 1, i32 6}');
  const stripped = readModule(bitcodeOf(listing.replace('!"list"', '!""')));
  const readReflection = () => readModule(bitcodeOf(listing));
  expect(validateModule(stripped)[0].message).toMatch(/^The resource u1 has a stride of 6/);
  expect(validateModule(stripped, { readReflection })[0].message).toMatch(/^The resource "list" \(u1\) has a stride/);
});

test.each([
  ['shader model', '!0 = !{i32 1, i32 12}\n!2 = !{!"cs", i32 6, i32 12}'],
  ['validator', '!1 = !{i32 1, i32 12}'],
])('a newer %s gets a note, and no error for what is unknown or may have changed', (_, versions) => {
  const unknown =
    '!4 = !{i32 4, !5, i32 99, i32 0}\n!dx.novelty = !{!5}\n  %new = call float @dx.op.unary.f32(i32 900, float %x)';
  expect(summaryOf(listingOf('compute', `${versions}\n${unknown}`))).toEqual(['note newer-module']);
  expect(summaryOf(listingOf('compute', `${versions}\n${divideByZero}`))).toEqual([
    'note newer-module',
    'warning division-by-zero',
  ]);
  expect(summaryOf(listingOf('compute', `${versions}\n  %sum = add i32 %sum, 1`))).toContain(
    'error use-before-definition',
  );
});

test('a library for linking gets warnings at most', () => {
  const change = '!1 = !{i32 0, i32 0}\n!2 = !{!"lib", i32 6, i32 15}\n  %grid = alloca [2 x [2 x float]], align 4';
  expect(summaryOf(listingOf('library', change))).toEqual(['warning nested-array']);
});

test('a body that cannot be read is a violation, and the metadata is still checked', () => {
  const bitcode = bitcodeOf(listingOf('compute', '!5 = !{i32 0, i32 8, i32 1}'));
  const start = readModule(bitcode).functions.find(({ name }) => name === 'main').bodyOffset >> 3;
  bitcode.fill(0xff, start + 12, start + 20);
  expect(validateModule(readModule(bitcode))).toMatchObject([
    { code: 'bad-bitcode', function: 'main' },
    { code: 'thread-group-axis' },
  ]);
});

test('the list ends after 500 errors, and warnings never hide an error', () => {
  const repeated = (line: string) => Array.from({ length: 600 }, (_, index) => `  %v${index} = ${line}\n`).join('');
  const errors = summaryOf(listingOf('compute', repeated('udiv i32 %n, 0')));
  expect(errors).toEqual([...Array(500).fill('error division-by-zero'), 'note validation-stopped']);
  const warnings = repeated('call float @dx.op.unary.f32(i32 23, float -1.0)');
  expect(summaryOf(listingOf('compute', `${warnings}  call void @dx.op.barrier(i32 80, i32 1)`)).at(-1)).toBe(
    'error barrier-mode',
  );
});

test('a module that unfolds past a limit is refused', () => {
  const indexes = `!40 = !{${Array(2100).fill('i32 0').join(', ')}}`;
  const elements = `!7 = !{${Array(2100).fill('!10').join(', ')}}`;
  expect(summaryOf(listingOf('vertex', `${indexes}\n${elements}`))).toEqual(['error past-limit']);
});

test.each(Object.entries(longFunctions))('100,000 blocks of %s need no deep stack', (_, codeOf) => {
  expect(violationsOf(listingOf('compute', codeOf(100_000)))).toEqual([]);
});

test('a wrong argument gets a clear error', () => {
  expect(() => validateModule(new Uint8Array(4))).toThrow('the argument "module" must be an object');
});
