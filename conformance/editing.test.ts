import { attempt, DxError } from '@dxcontainer/format';
import { digestState } from '@dxcontainer/hash';
import { diffShaders, getPart, listShader, setPart, strip, summarise } from '@dxcontainer/operations';
import { findPart, readWholeContainer } from '@dxcontainer/reader';
import { findContainers } from '@dxcontainer/unpack';
import { expect, test } from 'vitest';
import { checkPartContent } from '../packages/operations/src/parts/check-content';
import { readBytes } from '../tests/support/fixtures';
import { corpusFiles, suiteFiles } from './corpus';

const shaders = [...corpusFiles(), ...suiteFiles()].map((path) => ({ path, bytes: readBytes(path) }));
const isSame = (left, right) => Buffer.compare(left, right) === 0;

test('every container is found in an archive of them all', () => {
  const archive = Buffer.concat(shaders.flatMap(({ bytes }) => [Buffer.from('DXBC\0'), bytes]));
  const found = findContainers(new Uint8Array(Buffer.concat([Buffer.from('pak'), archive])));
  expect(found).toHaveLength(shaders.length);
  expect(shaders.filter(({ bytes }, index) => !isSame(bytes, found[index].bytes)).map(({ path }) => path)).toEqual([]);
});

test('stripping debug data and reflection keeps the digest state, the code and the interface', () => {
  for (const { path, bytes } of shaders) {
    const { container, removed } = strip(bytes, { debug: true, reflection: true });
    expect(digestState(container), path).toBe(digestState(bytes));
    expect(diffShaders(bytes, container).verdict, path).toBe(removed.length > 0 ? 'metadata' : 'same');
  }
});

test("a root signature that is stripped and attached again gives the compiler's file", () => {
  const bound = shaders.filter(({ bytes }) => findPart(readWholeContainer(bytes), 'RTS0'));
  expect(bound.length).toBeGreaterThan(0);
  for (const { path, bytes } of bound) {
    const { container } = strip(bytes, { rootSignature: true });
    // The compilers accept root signatures of over 64 words, which the runtime refuses.
    expect(isSame(setPart(container, 'RTS0', getPart(bytes, 'RTS0'), { unchecked: true }).container, bytes), path).toBe(
      true,
    );
  }
});

test('every part is taken as content for its name', () => {
  for (const { path, bytes } of shaders) {
    const container = readWholeContainer(bytes);
    for (const { name, data } of container.parts)
      expect(
        attempt(() => checkPartContent(container, name, data)),
        path,
      ).toBeUndefined();
  }
});

test('a row of the list, which reads only headers, agrees with the summary', () => {
  for (const { path, bytes } of shaders) {
    const { kind, stage, shaderModel, features = [], digest, shaderHash } = summarise(bytes);
    expect(listShader(path, bytes), path).toMatchObject({
      kind,
      stage,
      shaderModel,
      features,
      digestState: digest,
      shaderHash,
    });
  }
});

test('each shader compares with the next, and code that changed shows a hunk or says why not', () => {
  for (const [index, { path, bytes }] of shaders.slice(1).entries()) {
    const diff = attempt(() => diffShaders(shaders[index].bytes, bytes));
    expect(diff, path).not.toBeInstanceOf(DxError);
    if (diff.codeChanged) expect(diff.hunks.length + diff.notices.length, path).toBeGreaterThan(0);
  }
});
