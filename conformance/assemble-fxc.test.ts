import { relative } from 'node:path';
import { checkProgram } from '@dxcontainer/check';
import { printListing } from '@dxcontainer/disassemble';
import { type Part, signatureVersions } from '@dxcontainer/format';
import { equalBytes } from '@dxcontainer/format/bytes';
import { digestState, signContainer } from '@dxcontainer/hash';
import { assemble } from '@dxcontainer/operations';
import { findPart, readContainer, readResourceDefinitions, readStatistics } from '@dxcontainer/reader';
import { readSm5Program, writeSm5Program } from '@dxcontainer/sm5';
import { writeResourceDefinitions, writeStatistics } from '@dxcontainer/writer';
import { expect, test } from 'vitest';
import { readBytes } from '../tests/support/fixtures';
import { corpusFiles, corpusFolder } from './corpus';
import { fxcSamples } from './fxc-samples';

const shaders = corpusFiles(/\.(dxbc|cso)$/).flatMap((path) => {
  const bytes = readBytes(path);
  const container = readContainer(bytes);
  const program = findPart(container, 'SHEX', 'SHDR');
  if (program === undefined) return [];
  const listing = printListing(bytes, { exact: true });
  const alone = readContainer(assemble(listing, { unchecked: true }).container);
  return [
    {
      name: relative(corpusFolder, path),
      bytes,
      container,
      program,
      listing,
      alone,
      isSigned: digestState(bytes) === 'signed',
    },
  ];
});

type Shader = (typeof shaders)[number];

/** The names of the shaders for which something does not hold. It must be asked of at least one. */
function failing(holds: (shader: Shader) => boolean, among = shaders) {
  expect(among.length).toBeGreaterThan(0);
  return among.filter((shader) => !holds(shader)).map(({ name }) => name);
}

const withPart = (name: string) => shaders.filter(({ container }) => findPart(container, name));
const comesBack = ({ alone }: Shader, { name, data }: Part) =>
  equalBytes(findPart(alone, name)?.data ?? new Uint8Array(), data);
const signed = shaders.filter(({ isSigned }) => isSigned);

test('every program comes back through the model', () => {
  expect(failing(({ program }) => equalBytes(writeSm5Program(readSm5Program(program)), program.data))).toEqual([]);
});

test('every program comes back through its exact listing alone, with no instruction given as tokens', () => {
  expect(failing((shader) => comesBack(shader, shader.program) && !/^ *tokens /m.test(shader.listing))).toEqual([]);
});

test.each([
  ['RDEF', (part: Part) => writeResourceDefinitions(readResourceDefinitions(part))],
  ['STAT', (part: Part) => writeStatistics(readStatistics(part))],
])('every %s comes back through its writer', (name, rewrite) => {
  const holds = ({ container }: Shader) =>
    equalBytes(rewrite(findPart(container, name)), findPart(container, name).data);
  expect(failing(holds, withPart(name))).toEqual([]);
});

const withoutUsage = "an assembler of DXC's tests made it, and left the masks of what is used at zero";

/** Shaders whose signatures are not as FXC writes them, with the reason. */
const otherSignatures = {
  'dxbc2dxil-asm_call2.dxbc': withoutUsage,
  'dxbc2dxil-asm_hs3.dxbc': withoutUsage,
  'dxbc2dxil-asm_indexabletemp4.dxbc': withoutUsage,
  'dxbc2dxil-asm_indexabletemp6.dxbc': withoutUsage,
  'regression_tests_unaligned-isg1-osg1.dxbc': 'it has the newer form of the parts without need, and unpadded',
};

test('the signatures of at least 97% come back through the listing, and the rest are known', () => {
  const differing = failing((shader) =>
    shader.container.parts.every((part) => !(part.name in signatureVersions) || comesBack(shader, part)),
  );
  expect(differing.length / shaders.length).toBeLessThanOrEqual(0.03);
  expect(differing.filter((name) => !Object.keys(otherSignatures).some((known) => name.endsWith(known)))).toEqual([]);
});

test("SFI0 follows from the listing as FXC's does", () => {
  const holds = ({ container, alone }: Shader) =>
    String(findPart(container, 'SFI0')?.data) === String(findPart(alone, 'SFI0')?.data);
  expect(failing(holds, signed)).toEqual([]);
});

/** FXC counts these in its own form of the program, where a move may be a cast, and `sincos` two operations. */
const innerCounts = /^(float|int|uint|mov|movc|conversion|array|texture.*)Instructions$|FlowControl$|^dclCount$/;

test("STAT has FXC's count of instructions and facts of the stage, and all its counters in most shaders of FXC 10.1", () => {
  const differences = ({ container, alone }: Shader) => {
    const [theirs, ours] = [container, alone].map((each) => readStatistics(findPart(each, 'STAT')));
    return Object.keys(theirs).filter((key) => theirs[key] !== ours[key]);
  };
  const counted = withPart('STAT').filter(({ isSigned }) => isSigned);
  expect(failing((shader) => differences(shader).every((key) => innerCounts.test(key)), counted)).toEqual([]);
  const current = counted.filter(({ listing }) => listing.includes('Shader Compiler 10.1'));
  expect(failing((shader) => differences(shader).length === 0, current).length / current.length).toBeLessThan(0.15);
});

test('each of our two listings assembles with its base to that base, signed', () => {
  const holds = ({ bytes, listing }: Shader) =>
    [listing, printListing(bytes)].every((text) =>
      equalBytes(assemble(text, { base: bytes }).container, signContainer(bytes)),
    );
  expect(failing(holds)).toEqual([]);
});

test("each of FXC's own listings assembles with its base to that base, signed", () => {
  const differing = fxcSamples().filter(
    ({ bytes, listing }) => !equalBytes(assemble(listing, { base: bytes }).container, signContainer(bytes)),
  );
  // The source of an assembler test keeps the tables of the shader that it was edited from.
  expect(differing.filter(({ listing }) => !listing.includes('%testasm')).map(({ name }) => name)).toEqual([]);
});

test('check finds no error in the code of a signed shader', () => {
  const errors = signed.flatMap(({ name, container, program }) =>
    checkProgram(container, program).flatMap(({ severity, message }) =>
      severity === 'error' ? `${name}: ${message}` : [],
    ),
  );
  expect(signed.length).toBeGreaterThan(0);
  expect(errors).toEqual([]);
});
