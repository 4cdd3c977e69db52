import { attempt, DxError } from '@dxcontainer/format';
import { encodeUtf8 } from '@dxcontainer/format/text';
import { findContainers } from '@dxcontainer/unpack';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { filesIn, fixture, fixturePath, fixtureText, readBytes } from '../../../tests/support/fixtures';

const shader = fixture('dxc/empty.cs60.dxil');
const unaligned = fixture('dxc/geometry.streams-val10.dxil');
const inText = (text) => findContainers(encodeUtf8(text));
const list = (bytes, spell = String) => Array.from(bytes, (byte) => spell(byte)).join(', ');
const hexByte = (byte) => byte.toString(16).padStart(2, '0');
const base64 = (bytes) => Buffer.from(bytes).toString('base64');
const forms = filesIn(fixturePath('forms/shader'), /./);

test.each(forms)('%s holds the shader', (path) => {
  expect(findContainers(readBytes(path)).map(({ bytes }) => bytes)).toEqual([shader]);
});

test.each([
  ['xxd -i', `unsigned char code[] = {\n${list(shader, (byte) => `0x${hexByte(byte)}`)}\n};\nint code_len = 2072;`],
  ['std::array', `constexpr std::array<uint8_t, 2072> code{{${list(shader, (byte) => `0X${byte.toString(16)}U`)}}};`],
  ['C#', `class A { static readonly byte[] code = new byte[] { ${list(shader)} }; }`],
  ['an attribute', `const char code[2072] __attribute__((aligned(4))) = {${list(shader, (byte) => `(char)${byte}`)}};`],
  ['octal', `char code[] = {${list(shader, (byte) => `0${byte.toString(8)}`)}};`],
  ['characters', `char code[] = {'D', 'X', 'B', 'C', ${list(shader.slice(4), (byte) => `'\\x${hexByte(byte)}'`)}};`],
  ['comments', `/* { */ char *s = "{ /*"; char code[] = { // 1, 2\n${list(shader, (byte) => `/* } */ ${byte}`)} };`],
  ['a final zero', `char code[] = {${list(shader)}, 0};`],
  ['16-bit elements', `short code[] = {${list(new Int16Array(shader.buffer))}};`],
  ['a header before it', `char code[] = {86, 83, 72, 0, ${list(shader)}, 0, 1};`],
  [
    'a disabled twin',
    `#if 0\n#ifdef A\n#endif\nchar old[] = {${list(unaligned)}};\n#else\nchar code[] = {${list(shader)}};\n#endif`,
  ],
])('reads a C array with %s', (_, text) => {
  expect(inText(text)).toEqual([{ form: 'c-array', variable: 'code', bytes: shader }]);
});

test('drops the padding of a last word', () => {
  const words = new Uint32Array(Uint8Array.of(...unaligned, 0).buffer);
  expect(inText(`uint32_t code[] = {${list(words)}};`)[0].bytes).toEqual(unaligned);
});

test.each([
  ['a bare list', list(shader, (byte) => `0x${byte.toString(16)}`)],
  ['spaced hex', `# dumped\n${Array.from(shader, hexByte).join(' ')}\n`],
  ['escaped hex', `"${Array.from(shader, (byte) => `\\x${hexByte(byte)}`).join('')}"`],
  ['base64url', Buffer.from(shader).toString('base64url')],
  ['a data URL', `data:application/octet-stream;base64,${base64(shader)}`],
  ['certutil', `\ufeff-----BEGIN CERTIFICATE-----\r\n${base64(shader)}\r\n-----END CERTIFICATE-----\r\n`],
])('reads %s', (_, text) => {
  expect(inText(text).map(({ bytes }) => bytes)).toEqual([shader]);
});

test('reads base64 files that follow each other, and a PDB in base64', () => {
  expect(inText(`${base64(shader)}\n${base64(unaligned)}\n`).map(({ bytes }) => bytes)).toEqual([shader, unaligned]);
  expect(inText(base64(fixture('dxc/lit-mesh.vs60-pdb.pdb')))[0].bytes).toHaveLength(13388);
});

test('passes over other texts', () => {
  for (const path of filesIn(fixturePath('.'), /\.(hlsli?|listing\.txt|jsonl)$/)) {
    expect(findContainers(readBytes(path))).toEqual([]);
  }
  expect(inText(`Parts:\n  - { Name: PRIV, Contents: [ ${list(shader)} ] }`)).toEqual([]);
  expect(inText("char magic[] = {'D', 'X', 'B', 'C'}; int all[] = {0x43425844, DXIL};")).toEqual([]);
});

test.each([
  [`char a[] = {\n${list(shader.slice(0, 8))},\n  0xZZ, 1};`, 'bad-c-array', 3, 3, 'expected a number'],
  [`char a[] = {\n${list(shader.slice(0, 8))},\n1 2};`, 'bad-c-array', 3, 3, 'expected a comma'],
  [`char a[] = {\n${list(shader.slice(0, 8))},\n256};`, 'bad-c-array', 3, 1, '"256" does not fit'],
  [`char a[] = {\n${list(shader.slice(0, 80))},\n`, 'bad-c-array', 3, 1, 'the end of the text'],
  [`char a[] = {\n${list(shader.slice(0, 80))}\n};`, 'bad-c-array', 3, 1, 'a holds 80 bytes'],
  [`${base64(shader).slice(0, 76)}\nAB!C`, 'bad-base64', 2, 3, '"!" is not'],
  [`${base64(shader).slice(0, 76)}\nA\n`, 'bad-base64', 2, 2, 'middle of a byte'],
  [base64(shader).slice(0, 76), 'bad-base64', 1, 77, 'states 2072'],
  ['44 58 42 43\n00 0g', 'bad-hex', 2, 5, '"g" is not'],
  ['44 58 42 43\n00 0 11', 'bad-hex', 2, 4, 'no second digit'],
])('places the fault of damaged text %#', (text, code, line, column, reason) => {
  expect(attempt(() => inText(text))).toMatchObject({
    code,
    place: { line, column },
    reason: expect.stringContaining(reason),
  });
});

test('a changed text gives containers or an error with a line', () => {
  const texts = ['base64.txt', 'hex.txt', 'words.c', 'dxc-header.h', '../dumps/hexdump-C.txt'].map((name) =>
    fixtureText(`forms/shader/${name}`),
  );
  const pieces = fc.constantFrom(...'{ } , = ; " \' /* // \\ - 0x ( é \n #if\t0\n 99999999999'.split(' '), '');
  const edits = fc.array(fc.tuple(fc.nat(15_000), fc.nat(3), pieces), { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(fc.constantFrom(...texts), edits, (original, changes) => {
      let text = original;
      for (const [at, cut, piece] of changes) {
        text = text.slice(0, at % text.length) + piece + text.slice((at % text.length) + cut);
      }
      const result = attempt(() => inText(text));
      return result instanceof DxError ? result.place.line >= 1 : Array.isArray(result);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

const hex = (byte) => `0x${hexByte(byte)}`;
const signed = (byte) => String((byte << 24) >> 24);

test.each([
  ['Rust', `/// It's a shader.\n#[rustfmt::skip]\npub const code: [u8; 2072] = [${list(shader, hex)}];`],
  ['a Rust slice', `static code: &'static [u8] = &[${list(shader, (byte) => `${hex(byte)}_u8`)},];`],
  [
    'Rust words',
    `const code: &[u32] = &[${list(new Uint32Array(shader.buffer), (word) => `${word.toLocaleString('en').replaceAll(',', '_')}u32`)}];`,
  ],
  [
    'a Rust vector',
    `fn f() { let mut code = vec![b'D', b'X', ${list(shader.slice(2), (byte) => `0b${byte.toString(2)}`)}]; }`,
  ],
  ['Python', `# It's made by [us]\nsize = 4\ncode = bytes([  # if in doubt\n${shader.join(',  # ]\n')}  # end\n])`],
  ['a Python tuple', `code: tuple = (${list(shader, (byte) => `0o${byte.toString(8)}`)})`],
  ['JavaScript', `const a = 1\nexport const code = new Uint8Array([${list(shader)}])`],
  ['TypeScript', `export const code: Readonly<Uint8Array> = Uint8Array.of(${list(shader)});`],
  ['an object', `export default { size: 1, code: Uint8Array.from([${list(shader)}]) };`],
  ['JSON', JSON.stringify({ threads: [8, 8, 1], code: [...shader] }, null, 2)],
  ['C# 12', `class A { static ReadOnlySpan<byte> code => [${list(shader, hex)}]; }`],
  ['a C# property', `class A { public byte[] code { get; } = [${list(shader)}]; }`],
  ['Go', `package a\nvar code = []byte{${list(shader, hex)},\n}`],
  ['Java', `class A { byte[] code = { ${list(shader, signed)} }; }`],
  ['Kotlin', `val code = byteArrayOf(${list(shader, (byte) => `${hex(byte)}.toByte()`)})`],
])('reads a list in %s', (_, text) => {
  expect(inText(text)).toEqual([{ form: 'c-array', variable: 'code', bytes: shader }]);
});

test('names each list of a file, and none that has no name', () => {
  const namesIn = (text) => inText(text).map(({ variable }) => variable);
  expect(namesIn(JSON.stringify({ 'blur.ps': [...shader], sky: [...unaligned] }))).toEqual(['blur.ps', 'sky']);
  expect(namesIn(`a = [${list(shader)}]\nb = [${list(shader)}]`)).toEqual(['a', 'b']);
  expect(namesIn(`char all[2][2072] = { {${list(shader)}}, {${list(shader)}} };`)).toEqual(['all', 'all']);
  expect(namesIn(JSON.stringify([...shader]))).toEqual([undefined]);
});

const dumps = filesIn(fixturePath('forms/dumps'), /./);

test.each(dumps)('the dump %s holds the shader, also in colour, with CRLF and between prompts', (path) => {
  const text = fixtureText(path.slice(fixturePath('.').length));
  const pasted = text.replaceAll(' ', '\xa0').replace(/\b[\da-f]{2,4}\b/g, '\x1b[1;32m$&\x1b[0m');
  for (const each of [text, pasted, `$ dump a.dxil\n${text}$ exit\n`.replaceAll('\n', '\r\n')]) {
    expect(inText(each)).toEqual([{ form: 'hex', bytes: unaligned }]);
  }
});

test.each([
  ['lacks a line', (lines) => lines.toSpliced(5, 1), 6, 'a line is missing'],
  ['has a wrong digit', (lines) => lines.with(5, lines[5].replace(/: ./, ': g')), 7, 'the one above is damaged'],
  ['is cut short', (lines) => lines.slice(0, 9), 9, 'holds 144 bytes'],
])('a dump that %s is an error', (_, change, line, reason) => {
  const text = change(fixtureText('forms/dumps/xxd.txt').split('\n')).join('\n');
  expect(attempt(() => inText(text))).toMatchObject({ place: { line }, reason: expect.stringContaining(reason) });
});
