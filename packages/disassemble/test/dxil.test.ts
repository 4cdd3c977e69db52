import { basename } from 'node:path';
import { disassemble, printListing } from '@dxcontainer/disassemble';
import { attempt, DxError, type TokenKind } from '@dxcontainer/format';
import { readContainer, readProgram } from '@dxcontainer/reader';
import { writeContainer } from '@dxcontainer/writer';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { filesIn, fixture, fixturePath, fixtureText } from '../../../tests/support/fixtures';
import { dxcListing, firstDifference, linesOf } from '../../../tests/support/listings';
import { partOf } from '../../../tests/support/parts';

const listingOf = (name: string) => dxcListing(fixturePath(`dxc/${name}.listing.txt`));
const moduleOf = (lines: string[]) => lines.slice(lines.findIndex((line) => line.startsWith('target datalayout')));

test.each(filesIn(fixturePath('dxc'), /\.listing\.txt$/).map((path) => [basename(path), path]))(
  '%s is printed',
  (_, path) => {
    const { shader, expected } = dxcListing(path);
    expect(firstDifference(linesOf(printListing(shader)), expected)).toBeUndefined();
  },
);

test('bare bitcode and a bare program part give the same module', () => {
  const { shader, expected } = listingOf('lit-mesh.ps60');
  const part = partOf(shader, 'DXIL');
  for (const bare of [part.data, readProgram(part).bitcode])
    expect(moduleOf(linesOf(printListing(bare)))).toEqual(moduleOf(expected));
});

test('a debug build whose DXIL part was replaced shows the code that runs, unless ILDB is asked for', () => {
  const [debug, other] = [listingOf('lit-mesh.ps60-debug'), listingOf('pixel-outputs.depth')];
  const patched = writeContainer(
    readContainer(debug.shader).parts.map((part) => (part.name === 'DXIL' ? partOf(other.shader, 'DXIL') : part)),
  );
  const notices: string[] = [];
  expect(moduleOf(linesOf(printListing(patched, { onNotice: (notice) => notices.push(notice.code) })))).toEqual(
    moduleOf(other.expected),
  );
  expect(notices).toEqual(['code-replaced']);
  expect(linesOf(printListing(patched, { part: 'ILDB' }))).toEqual(debug.expected);
});

test('one function of a library is the same lines as in the whole listing', () => {
  const { shader, expected } = listingOf('raytracing.lib63-debug');
  const start = expected.findLastIndex((line) => /^define .*@"\\01\?/.test(line));
  const [, mangled, name] = /@"(\\01\?(\w+)@@[^"]*)"/.exec(expected[start]) ?? [];
  const lines = expected.slice(start - 1, expected.indexOf('}', start) + 1);
  for (const spelling of [name, mangled]) expect(linesOf(printListing(shader, { function: spelling }))).toEqual(lines);
  expect(() => printListing(shader, { function: 'absent' })).toThrow(name);
});

test('what holds no code is named', () => {
  expect(() => printListing(fixture('dxc/root-only.rs11.dxil'))).toThrow('root signature');
  expect(() => printListing(fixture('dxc/empty.cs60.dxil'), { part: 'PSV0' })).toThrow('STAT, DXIL');
});

test("the sink is told each token's kind, and an instruction's bytes", () => {
  const shader = fixture('dxc/empty.cs60.dxil');
  const lines: { tokens: [string, TokenKind?][]; start?: number; end?: number }[] = [{ tokens: [] }];
  disassemble(shader, {
    write: (text, kind) => lines.at(-1)?.tokens.push([text.trim(), kind]),
    endLine: (start, end) => lines.push({ tokens: [] }) && Object.assign(lines[lines.length - 2], { start, end }),
  });
  const line = lines.find(({ tokens }) => tokens.some(([text]) => text === 'ret'));
  expect(line?.tokens.filter(([text]) => text !== '')).toEqual([
    ['ret', 'opcode'],
    ['void', 'type'],
  ]);
  expect(line?.start).toBeGreaterThan(partOf(shader, 'DXIL').offset);
  expect((line?.end ?? 0) - (line?.start ?? 0)).toBeLessThan(4);
});

test('a damaged shader gives a listing with no control character, or an error with a place', () => {
  const shaders = ['compute.reduce-debug', 'compute.vectors', 'resource-zoo.ps67', 'raytracing.lib63'].map(
    (name) => listingOf(name).shader,
  );
  const property = fc.property(fc.constantFrom(...shaders), fc.noBias(fc.nat()), fc.nat(7), (shader, at, bit) => {
    const bytes = shader.slice();
    bytes[at % bytes.length] ^= 1 << bit;
    const listing = attempt(() => printListing(bytes, { part: bit & 1 ? 'DXIL' : undefined }));
    return listing instanceof DxError ? listing.place.offset !== undefined : !/[^\P{Cc}\n]/u.test(listing);
  });
  fc.assert(property, { seed: 6, numRuns: 600 });
});

test("a listing ends as DXC's does, with an empty line", () => {
  const ending = (text: string) => text.split('\n').slice(-3);
  expect(ending(printListing(fixture('dxc/empty.cs60.dxil')))).toEqual(
    ending(fixtureText('dxc/empty.cs60.listing.txt')),
  );
});
