import { attempt, DxError, type Part } from '@dxcontainer/format';
import { printSummary, summarise } from '@dxcontainer/operations';
import { findPart, findProgramPart, readContainer, readRawPsv, stageOf } from '@dxcontainer/reader';
import {
  findConstantReads,
  isCodeReplaced,
  isIndexable,
  type Layout,
  type Member,
  printResourceMetadata,
  reflect,
  viewShader,
} from '@dxcontainer/reflect';
import { expect, test } from 'vitest';
import { psvFacts } from '../packages/reflect/src/dxc/psv';
import { describeFacts } from '../packages/reflect/src/stage';
import { schemaErrors } from '../packages/reflect/test/schema';
import { readBytes } from '../tests/support/fixtures';
import { corpusFiles, peer, suiteFiles } from './corpus';

const containers = [...corpusFiles(), ...suiteFiles()].map((path) => ({
  path,
  container: readContainer(readBytes(path)),
}));
const shaders = containers.filter(({ container }) => findProgramPart(container) !== undefined);

test('every program reflects, within the schema', () => {
  expect(shaders).not.toHaveLength(0);
  for (const { path, container } of shaders) expect(schemaErrors(reflect(container.bytes)), path).toEqual([]);
});

test('an effect or an FXC library is refused by what it is', () => {
  for (const [part, code] of Object.entries({ FX10: 'effect', LIBH: 'fxc-library' })) {
    const found = containers.filter(({ container }) => findPart(container, part) !== undefined);
    expect(found).not.toHaveLength(0);
    for (const { path, container } of found) {
      const refusal = attempt(() => reflect(container.bytes));
      expect(refusal instanceof DxError && refusal.code, path).toBe(code);
    }
  }
});

test('every container has a summary without problems', () => {
  for (const { path, container } of containers) {
    const summary = summarise(container.bytes);
    expect(summary.problems, path).toEqual([]);
    expect(printSummary(summary), path).not.toMatch(/\b(undefined|NaN|null)\b/);
  }
});

function expectWithin(members: Member[], size: number, path: string) {
  for (const member of members) {
    const { offset, elements = 1, stride = 0, elementSize = member.size } = member;
    expect((elements - 1) * stride + elementSize, `${path} ${member.name}`).toBe(member.size);
    expect(offset + member.size, `${path} ${member.name}`).toBeLessThanOrEqual(size);
    expectWithin(member.members ?? [], elementSize, path);
  }
}

test("the sizes and strides that we compute add up to the compilers' sizes", () => {
  for (const { path, container } of shaders) {
    const { constantBuffers, resources } = reflect(container);
    for (const { members, size } of constantBuffers) expectWithin(members, size, path);
    for (const { element, stride = 0 } of resources.filter(({ element }) => element !== undefined)) {
      expectWithin([{ name: '', offset: 0, ...(element as Layout) }], stride, path);
    }
  }
});

test('with reflection stripped, each binding that is left lies in one of the full reflection', () => {
  for (const { path, container } of shaders) {
    const full = reflect(container).resources;
    const parts = container.parts.filter(({ name }) => !['RDEF', 'STAT', 'ILDB'].includes(name));
    for (const { class: resourceClass, space, register, kind } of reflect({ parts }).resources) {
      const holder = full.find(
        (other) =>
          other.class === resourceClass &&
          other.space === space &&
          (register === null
            ? other.register === null && other.kind === kind
            : other.register !== null &&
              register >= other.register &&
              register < other.register + (other.count || Infinity)),
      );
      // FXC declares a tbuffer as a plain buffer.
      expect(holder?.kind.replace(/^TBuffer/, 'TypedBuffer'), path).toBe(kind.replace(/^TBuffer/, 'TypedBuffer'));
    }
  }
});

test('a layout that survives stripping is the whole layout', () => {
  for (const { path, container } of shaders.filter(({ container }) => findPart(container, 'DXIL') !== undefined)) {
    const stripped = reflect({ parts: container.parts.filter(({ name }) => name !== 'STAT' && name !== 'ILDB') });
    const full = reflect(container);
    for (const [index, { members }] of stripped.constantBuffers.entries()) {
      if (members.length > 0) expect(members, path).toEqual(full.constantBuffers[index].members);
    }
    for (const [index, { element }] of stripped.resources.entries()) {
      if (element !== undefined) expect(element, path).toEqual(full.resources[index].element);
    }
  }
});

test("the stage facts from a module equal those of DXC's PSV0", () => {
  const withPsv = shaders.filter(({ container }) => findPart(container, 'PSV0') !== undefined);
  expect(withPsv).not.toHaveLength(0);
  for (const { path, container } of withPsv) {
    const psv = readRawPsv(findPart(container, 'PSV0') as Part, { stage: stageOf(container) });
    expect(reflect(container), path).toMatchObject(describeFacts(psv.shaderStage, psvFacts(psv)));
  }
});

test("the code shows the same members in use as DXC's marks, but for arrays that a computed index may reach", () => {
  const marked = shaders.filter(({ container }) => reflect(container).source === 'STAT');
  expect(marked).not.toHaveLength(0);
  for (const { path, container } of marked) {
    const view = viewShader(container);
    const reads = [...findConstantReads(view.analysis(findProgramPart(view) as Part)).values()].flat();
    const hasIndex = reads.some(({ isIndexed }) => isIndexed);
    const membersOf = (parts) => reflect({ parts }).constantBuffers.flatMap(({ members }) => members);
    const marks = membersOf([findPart(container, 'STAT')]).map(({ used }) => used === true);
    for (const [index, member] of membersOf(container.parts).entries()) {
      if (marks[index] || !hasIndex || !isIndexable(member))
        expect(member.used, `${path} ${member.name}`).toBe(marks[index]);
    }
  }
});

test("no compiler's output counts as replaced, with its hash or without", () => {
  for (const { path, container } of shaders) {
    expect(isCodeReplaced(container), path).toBe(false);
    expect(isCodeReplaced({ parts: container.parts.filter(({ name }) => name !== 'HASH') }), path).toBe(false);
  }
});

test('LLVM accepts the metadata of every shader', () => {
  const texts = new Set(shaders.map(({ container }) => printResourceMetadata(container)));
  expect(texts.size).toBeGreaterThan(1);
  for (const text of texts) expect(peer('llvm-as-22', ['-o', '-'], text).stderr, text).toBe('');
});
