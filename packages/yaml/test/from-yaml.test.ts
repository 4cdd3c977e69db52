import { attempt, DxError } from '@dxcontainer/format';
import { encodeUtf8 } from '@dxcontainer/format/text';
import { readContainer } from '@dxcontainer/reader';
import { type FromYamlOptions, fromYaml, toYaml } from '@dxcontainer/yaml';
import { describe, expect, test } from 'vitest';
import { fixture } from '../../../tests/support/fixtures';
import { partOf, words } from '../../../tests/support/parts';

const document = (parts: string, header = '') =>
  `--- !dxcontainer\nHeader:\n  Hash: Signed\n  Version: { Major: 1, Minor: 0 }\n  ${header}\nParts:\n${parts}\n`;
const program = (more: string) =>
  `Program: { MajorVersion: 6, MinorVersion: 5, ShaderKind: 5, DXILMajorVersion: 1, DXILMinorVersion: 5, ${more} }`;
const twoParts = '- { Name: PRIV, Size: 4, PrivateData: [ 1 ] }\n- { Name: FKE0, Size: 4 }';

function faultOf(yaml: string | Uint8Array, options?: FromYamlOptions) {
  const result = attempt(() => fromYaml(yaml, { file: 'a.yaml', ...options }));
  return result instanceof DxError ? result.message : 'no error';
}

describe('text as people save it', () => {
  const shader = fixture('dxc/tessellation.hs-view.dxil');
  const clean = toYaml(shader);
  test.each([
    ['a byte order mark', encodeUtf8(`\ufeff${clean}`)],
    ['a byte order mark in a string', `\ufeff${clean}`],
    ['CRLF', clean.replaceAll('\n', '\r\n')],
    ['UTF-16', Buffer.from(`\ufeff${clean}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\ufeff${clean}`, 'utf16le').swap16()],
    ['RUN and CHECK lines', `# RUN: yaml2obj %s\n# [ 1, 2 ] [ 3,\n${clean}\n# CHECK: DXIL: [ 0x42,\n# [[#N]]\n`],
    ['a comment on each line', clean.replaceAll('\n', ' # [ 7 ] "it\'s"\n')],
    ['a comment in Latin-1', Buffer.from(`# caf\xe9\n${clean}`, 'latin1')],
    ['under-indented lists', clean.replace(/\n +0x/g, '\n0x')],
    [
      'lower-case hexadecimal and trailing commas',
      clean.replace(/0x\w+/g, (hex) => hex.toLowerCase()).replaceAll(' ]', ', ]'),
    ],
    ['no tag and no end mark', clean.replace('--- !dxcontainer\n', '').replace('\n...', '')],
  ])('%s', (_, yaml) => expect(fromYaml(yaml)).toEqual(shader));
});

describe('stated sizes and offsets', () => {
  test('short content is zero-filled, and a gap is written after a part with content', () => {
    const bytes = fromYaml(document(twoParts, 'PartOffsets: [ 40, 60 ]'));
    expect([...bytes.subarray(24)]).toEqual([...words(72, 2, 40, 60, 0x56495250, 4, 1, 0, 0, 0x30454b46, 4, 0)]);
  });

  test('a program left without a Size counts words, and DXILOffset pads', () => {
    const bytes = fromYaml(document(`- Name: DXIL\n  ${program('DXILOffset: 20, DXIL: [ 1, 2, 3, 4 ]')}`));
    expect(partOf(bytes, 'DXIL').data).toEqual(words(0x50065, 8, 0x4c495844, 0x105, 20, 4, 0, 0x04030201));
  });

  test('content larger than its Size is refused unless unchecked', () => {
    const yaml = document('- { Name: PRIV, Size: 2, PrivateData: [ 1, 2, 3, 4 ] }');
    expect(faultOf(yaml)).toMatch(/^a.yaml:7:23: .*needs 4 bytes/);
    expect(fromYaml(yaml, { unchecked: true }).subarray(40)).toEqual(words(2, 0x04030201));
  });

  test('flags that the version has no room for are an error, or with a Size a notice', () => {
    const parameter =
      '{ ParameterType: CBV, ShaderVisibility: All, Descriptor: { RegisterSpace: 0, ShaderRegister: 0, DATA_STATIC: true } }';
    const yaml = (size: string) =>
      document(`- { Name: RTS0, ${size} RootSignature: { Version: 1, Parameters: [ ${parameter} ] } }`);
    expect(faultOf(yaml(''))).toContain('no room for these flags');
    const notices = [];
    fromYaml(yaml('Size: 44,'), { onNotice: (notice) => notices.push(notice) });
    expect(notices).toMatchObject([{ code: 'not-writable', line: 7 }]);
  });
});

test.each([
  [document('- Name: FKE0\n  Sise: 4'), '8:3: unknown key "Sise" in a part; did you mean "Size"?'],
  [document('- Name: FKE0\n  Size: 4\n  Size: 4'), '9:3: the key "Size" is repeated'],
  [document('- Name: FKE0\n  Size: 4294967296'), '8:9: 4294967296 is out of range'],
  [document('- Name: FKE0\n  Size: [ 4 ]'), '8:9: expected a whole number, but found a list'],
  [document('- Name: FKE0\n  Size: 4000000000'), '7:3: bytes of a container: 4000000044 is past the limit'],
  [document('- Name: FKE0\n  Size: [[SIZE]]'), '8:9: expected a whole number, but found the macro [[SIZE]]'],
  [document('- Size: 4'), '7:3: a part needs the key "Name"'],
  [document('- Name: TOOLONG'), '7:9: expected a part name of four characters'],
  [document('- Name: FKE0\n  Contents: [ 1,\n 2, 256 ]'), '9:5: 256 is out of range: it must be 0 to 255'],
  [document('- Name: FKE0\n  Contents: [ 1,\n 0xZ, 2 ]'), '9:2: expected a whole number, but found "0xZ"'],
  [document('- Name: FKE0\n  Contents: [ 0x1, 0x2 0x3 ]'), '8:20: expected a whole number, but found "0x2 0x3"'],
  [document('- Name: FKE0\n  Contents: [ 1,\n 2 ]\n  Bad: 1'), '10:3: unknown key "Bad"'],
  [document('- Name: FKE0\n  Contents: [ 1,\n 2 ]\n\tSize: 1'), '10:1: '],
  [document('- Name: FKE0\n  PrivateData: [ 1 ]'), '8:16: a FKE0 part takes "Contents", and not "PrivateData"'],
  [
    document('- Name: RTS0\n  RootSignature: { Version: 2, Parameters: [], StaticSamplersOffset: 0 }'),
    '8:70: StaticSamplersOffset is 0, but must be 24',
  ],
  [document(twoParts, 'FileSize: 63'), '5:13: FileSize is 63, but the parts need 64'],
  [document(twoParts, 'PartOffsets: [ 40, 51 ]'), '5:16: part 1 (FKE0) cannot start at 51'],
  [document(twoParts, 'PartOffsets: [ 40 ]'), '5:16: there are 1 offsets for 2 parts'],
  ['--- !ELF\nFileHeader: {}', '2:1: the document is tagged !ELF'],
  ['# nothing\n', '1:1: the file holds no YAML document'],
  [Buffer.from(document('- Name: caf\xe9'), 'latin1'), '7:9: this is not valid UTF-8'],
])('a fault has its line and column (%#)', (yaml, message) => expect(faultOf(yaml)).toContain(`a.yaml:${message}`));

test('a misspelt value gets the nearest name', () => {
  expect(faultOf(toYaml(fixture('dxc/lit-mesh.vs60.dxil')).replace('Float32', 'float_32'))).toContain(
    'did you mean "Float32"?',
  );
});

test('a table that no longer fits the edited elements is refused', () => {
  const yaml = toYaml(fixture('dxc/lit-mesh.vs60.dxil')).replace(/StartRow: +0/, 'StartRow: 20');
  expect(faultOf(yaml)).toMatch(/InputOutputMap has \d+ words where the signatures need 84/);
});

test('several documents need a docnum', () => {
  const yaml = document('- { Name: FKE0, Size: 0 }') + document('- { Name: FKE1, Size: 0 }');
  expect(faultOf(yaml)).toContain('holds 2 documents');
  expect(faultOf(yaml, { docnum: 3 })).toContain('no document 3');
  expect(readContainer(fromYaml(yaml, { docnum: 2 })).parts[0].name).toBe('FKE1');
});

test('macros take their value, else their default', () => {
  const yaml = document('- { Name: [[NAME=FKE0]], Size: [[SIZE=<none>]], Contents: [ 1, [[BYTE]] ] }');
  expect(partOf(fromYaml(yaml, { defines: { BYTE: '0x2' } }), 'FKE0').data).toEqual(Uint8Array.of(1, 2));
  expect(partOf(fromYaml(yaml, { defines: { BYTE: '3', NAME: 'ABCD', SIZE: '3' } }), 'ABCD').data).toEqual(
    Uint8Array.of(1, 3, 0),
  );
});
