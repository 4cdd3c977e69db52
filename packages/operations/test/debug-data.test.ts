import { checkShader } from '@dxcontainer/check';
import { printListing } from '@dxcontainer/disassemble';
import { readContainer } from '@dxcontainer/reader';
import { reflect } from '@dxcontainer/reflect';
import { writeContainer, writeDebugName, writePdb } from '@dxcontainer/writer';
import { describe, expect, test } from 'vitest';
import { fixture } from '../../../tests/support/fixtures';
import { getPart, openDebugFile, PdbIndex, readShaderSources, sign, strip, stripToPdb } from '../src';

const debug = fixture('dxc/compute.reduce-debug.dxil');
const source = fixture('hlsl/compute.hlsl');
const { parts } = readContainer(debug);
const without = (...names: string[]) => parts.filter(({ name }) => !names.includes(name));

/** The debug module as the code that runs, which is how DXC's assembler leaves a debug listing without a container. */
const inModule = sign(
  writeContainer([...without('ILDB', 'ILDN', 'HASH', 'DXIL'), { name: 'DXIL', data: getPart(debug, 'ILDB') }]),
);

const codeOf = (shader: Uint8Array) =>
  printListing(shader, { part: 'DXIL' })
    .match(/^define[\s\S]*^\}/m)?.[0]
    .replace(/!\d+/g, '');

describe('debug data inside a module', () => {
  test('goes, and leaves the code that DXC leaves', () => {
    const { container, notices } = strip(inModule, { debug: true });
    expect(notices).toMatchObject([{ code: 'module-stripped' }]);
    expect(codeOf(container)).toEqual(codeOf(debug));
    expect(printListing(container)).not.toMatch(/!DI|llvm\.dbg|dx\.source|compute\.hlsl/);
    expect(checkShader(container)).toEqual([]);
  });

  test('also goes from STAT', () => {
    const shader = writeContainer([...without('ILDB', 'STAT'), { name: 'STAT', data: getPart(debug, 'ILDB') }]);
    expect(readShaderSources(strip(shader, { debug: true }).container)).toBeUndefined();
  });
});

describe('stripToPdb', () => {
  test.each([
    ['ILDB', debug],
    ['the DXIL module', inModule],
  ])('saves the source and the names in %s, where the stripped shader finds them', (_, shader) => {
    const { container, pdb = expect.fail() } = stripToPdb(shader, { reflection: true });
    expect(readShaderSources(container)).toBeUndefined();
    expect(checkShader(container)).toEqual([]);
    const found = new PdbIndex([{ path: pdb.name, read: () => pdb.bytes }]).find(container).bytes;
    expect(readShaderSources(found)?.files[0].content).toEqual(source);
    expect(reflect(container, { pdb: found }).resources).toEqual(reflect(debug).resources);
  });

  test('gives a PDB that is inside the shader as it is', () => {
    const shader = fixture('faults/pdb-in-private.dxil');
    expect(stripToPdb(shader).pdb?.bytes).toEqual(getPart(shader, 'PRIV'));
  });

  test('gives none for a shader without debug data', () => {
    const shader = fixture('dxc/empty.cs60.dxil');
    expect(stripToPdb(shader)).toEqual({ container: shader, notices: [], removed: [] });
  });

  test('a debug name leads to no other folder', () => {
    const named = { name: 'ILDN', data: writeDebugName({ name: '..\\..\\up/../a.pdb', flags: 0 }) };
    expect(stripToPdb(writeContainer([named, ...without('ILDN')])).pdb?.name).toBe('a.pdb');
  });

  test('a PDB of more than 4096 blocks leaves room for its second map of free blocks', () => {
    const container = writeContainer([{ name: 'PRIV', data: new Uint8Array(17 * 2 ** 20).fill(7) }]);
    const pdb = writePdb(container, new Uint8Array(16));
    expect(pdb.subarray(4097 * 4096, 4099 * 4096).every((byte) => byte === 0)).toBe(true);
    expect(Buffer.compare(openDebugFile(pdb)[0].bytes, container)).toBe(0);
  });
});
