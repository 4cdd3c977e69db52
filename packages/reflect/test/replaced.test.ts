import { readContainer } from '@dxcontainer/reader';
import { findRdefContradictions, isCodeReplaced, reflect } from '@dxcontainer/reflect';
import { findContainers } from '@dxcontainer/unpack';
import { describe, expect, test } from 'vitest';
import { filesIn, fixture, fixturePath, readBytes } from '../../../tests/support/fixtures';
import { barePart, partOf, words } from '../../../tests/support/parts';
import { sampleRdef } from '../../../tests/support/rdef';
import { bare, instruction, masked, programPart, scalar, swizzled } from '../../../tests/support/sm5';

const dxc = (name: string) => fixture(`dxc/${name}.dxil`);

const hashes = {
  'its own hash': (parts) => parts,
  'no hash': (parts) => parts.filter(({ name }) => name !== 'HASH'),
  'a hash of the source': (parts) =>
    parts.map((part) => (part.name === 'HASH' ? barePart('HASH', words(1, 7, 7, 7, 7)) : part)),
};

function withCodeOf(name: string, other: string) {
  return readContainer(dxc(name)).parts.map((part) => (part.name === 'DXIL' ? partOf(dxc(other), 'DXIL') : part));
}

describe.each(Object.entries(hashes))('with %s', (_, withHash) => {
  test("no compiler's output counts as replaced", () => {
    for (const path of filesIn(fixturePath('dxc'), /\.dxil$/)) {
      expect(isCodeReplaced({ parts: withHash(readContainer(readBytes(path)).parts) }), path).toBe(false);
    }
  });

  test.each([
    ['cbuffer-layout.cs60', 'cbuffer-layout.cs62-half'],
    ['cbuffer-layout.cs60', 'cbuffer-layout.cs60-rowmajor'],
    ['lit-mesh.ps60', 'lit-mesh.ps60-od'],
    ['lit-mesh.ps60-debug', 'lit-mesh.ps60-od'],
    ['linkage.ok-same', 'linkage.bad-type'],
  ])('the code of %s is known from that of %s', (name, other) => {
    expect(isCodeReplaced({ parts: withHash(withCodeOf(name, other)) })).toBe(true);
  });

  test('the layout of other code is not given', () => {
    const reflection = reflect({ parts: withHash(withCodeOf('cbuffer-layout.cs60', 'cbuffer-layout.cs62-half')) });
    expect(reflection.absent).toContain('layouts');
    expect(reflection.constantBuffers.flatMap(({ members }) => members)).toEqual([]);
  });
});

test('without a hash, members that swapped places are known by which of them the code reads', () => {
  const [first, second] = ['first', 'second'].map((name) => fixture(`faults/swapped-members.${name}.dxil`));
  const parts = (code) => [partOf(first, 'STAT'), partOf(code, 'DXIL')];
  expect([first, second].map((code) => isCodeReplaced({ parts: parts(code) }))).toEqual([false, true]);
});

test('a hash that was written anew does not vouch for the reflection of other code', () => {
  const parts = readContainer(dxc('cbuffer-layout.cs62-half')).parts.map((part) =>
    part.name === 'STAT' ? partOf(dxc('cbuffer-layout.cs60'), 'STAT') : part,
  );
  expect(isCodeReplaced({ parts })).toBe(true);
});

test("a stripped shader takes its names from its PDB, and not from another shader's", () => {
  const stripped = { parts: readContainer(dxc('lit-mesh.vs60-pdb')).parts.filter(({ name }) => name !== 'STAT') };
  const pdbOf = (name: string) => findContainers(fixture(`dxc/${name}.pdb`))[0].bytes;
  expect(reflect(stripped).absent).toContain('names');
  const { constantBuffers } = reflect(stripped, { pdb: pdbOf('lit-mesh.vs60-pdb') });
  expect(constantBuffers).toEqual(reflect(dxc('lit-mesh.vs60')).constantBuffers);
  expect(reflect(stripped, { pdb: pdbOf('lit-mesh.ps60-slimpdb') }).absent).toContain('names');
});

describe("FXC's declarations outrank RDEF", () => {
  /** A `cs_5_0` program that fits `sampleRdef`, but for what is changed. */
  function shader({ texture = 0, vectors = 6, stride = 24, code = [] as number[][] }) {
    const program = programPart(0x50050, [
      instruction(0x59, swizzled(8, 0xe4, 1, vectors)),
      instruction(0x58 | (3 << 11), bare(7, texture + 4), 0x1111),
      instruction(0x9e, bare(30, 0), stride),
      ...code,
      instruction(0x3e),
    ]);
    return { parts: [barePart('RDEF', sampleRdef(0x500)), program] };
  }
  const bindingsOf = (changes) => reflect(shader(changes)).resources.map(({ name, register }) => `${name} ${register}`);

  test('an element of an array is the array', () => {
    expect(bindingsOf({ texture: 2 })).toEqual(['maps 4', 'found 0', 'Frame 1']);
    expect(isCodeReplaced(shader({ texture: 2 }))).toBe(false);
  });

  test('a register that was moved is where the code has it', () => {
    expect(bindingsOf({ texture: 5 })).toEqual(['found 0', 'Frame 1', 'null 9']);
    expect(isCodeReplaced(shader({ texture: 5 }))).toBe(true);
    expect(findRdefContradictions(shader({ texture: 5 }))).toEqual([
      'the code declares t9, which RDEF lacks',
      'RDEF has maps at t4, which the code does not declare',
    ]);
  });

  test('a buffer of another size or stride loses its layout', () => {
    const { constantBuffers, resources } = reflect(shader({ vectors: 8, stride: 16 }));
    expect(constantBuffers).toMatchObject([{ name: null, size: 128, members: [] }]);
    expect(resources.at(-1)).toMatchObject({ name: null, stride: 16, element: undefined });
  });

  test('a member that the code reads is used, whatever RDEF says', () => {
    const isTurnUsed = (code: number[][]) => reflect(shader({ code })).constantBuffers[0].members[1].used;
    expect(isTurnUsed([instruction(0x36, masked(0, 1, 0), scalar(8, 1, 1, 3))])).toBe(false);
    expect(isTurnUsed([instruction(0x36, masked(0, 1, 0), scalar(8, 1, 1, 4))])).toBe(true);
  });
});
