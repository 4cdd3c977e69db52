import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { checkAgainstRootSignature, checkShader, hasErrors } from '@dxcontainer/check';
import { digestState } from '@dxcontainer/hash';
import { deriveRootSignature, diffShaders, setPart } from '@dxcontainer/operations';
import { findPart, findProgramPart, readContainer } from '@dxcontainer/reader';
import { hasRegister, reflect } from '@dxcontainer/reflect';
import { parseRootSignature, printRootSignature, printRootSignatureMetadata } from '@dxcontainer/root-signature';
import { OperandType, readSm5Program, writeSm5Program } from '@dxcontainer/sm5';
import { expect, test } from 'vitest';
import { fixtureText, readBytes } from '../tests/support/fixtures';
import { clangMetadata } from './clang';
import { besideCorpus, corpusFiles, suiteFiles } from './corpus';

const files = [...corpusFiles(), ...suiteFiles()];

test('no signed file has an error', () => {
  const signed = files.filter((path) => digestState(readBytes(path)) === 'signed');
  expect(signed.length).toBeGreaterThan(0);
  const errors = signed.flatMap((path) =>
    checkShader(readBytes(path)).flatMap(({ severity, message }) =>
      severity === 'error' ? `${path}: ${message}` : [],
    ),
  );
  expect(errors).toEqual([]);
});

test("the verdict on a whole container is that of DXC's validator", () => {
  const folder = besideCorpus('validation');
  const verdicts = readFileSync(join(folder, 'verdicts.jsonl'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const isRefused = (file) =>
    hasErrors(checkShader(readBytes(join(folder, file))).filter(({ code }) => code !== 'digest-missing'));
  const differing = verdicts.filter(({ file, valid }) => isRefused(file) === valid);
  // The validator passes over the kind that an element states, where its name gives another.
  expect(differing.filter(({ valid }) => !valid)).toEqual([]);
  expect(differing.length).toBeLessThanOrEqual(1);
});

test("the verdict on each shader and root signature is DXC's, and for DXC's reason", () => {
  const byName = new Map(files.map((path) => [basename(path), path]));
  for (const line of fixtureText('root-signatures/bindings.jsonl').trim().split('\n')) {
    const { shader, text, compatible, dxcError = '' } = JSON.parse(line);
    const findings = checkShader(readBytes(byName.get(shader)), { rootSignature: parseRootSignature(text) });
    expect(hasErrors(findings), line).toBe(!compatible);
    if (compatible) continue;
    const reason = /DENY/.test(dxcError)
      ? /stage-denied/
      : /root descriptor/.test(dxcError)
        ? /on-root-descriptor/
        : /unbound|partly|space|visible/;
    expect(findings.map(({ code }) => code).join(), line).toMatch(reason);
  }
});

test('a derived root signature passes the check, and clang compiles it to the same', () => {
  const shaders = files
    .map((path) => readContainer(readBytes(path)))
    .filter((shader) => findProgramPart(shader) && reflect(shader).resources.every(hasRegister));
  const reflections = shaders.map((shader) => reflect(shader));
  const texts = new Set<string>();
  for (let start = 0; start < shaders.length; start++) {
    for (const end of [start + 1, start + 5]) {
      const text = printRootSignature(deriveRootSignature(reflections.slice(start, end)));
      texts.add(text);
      for (const shader of shaders.slice(start, end)) {
        expect(checkAgainstRootSignature(shader, parseRootSignature(text)).findings, text).toEqual([]);
      }
    }
  }
  const entries = [...texts].map((text, index) => ({
    name: `main${index}`,
    signature: parseRootSignature(text),
    order: text.startsWith('RootFlags') ? ['flags'] : [],
  }));
  const source = entries.map(
    ({ name, signature }) =>
      `${printRootSignature(signature, `RS_${name}`)}[shader("compute"), numthreads(1, 1, 1), RootSignature(RS_${name})] void ${name}() {}\n`,
  );
  expect(clangMetadata(source.join(''))).toBe(printRootSignatureMetadata(entries));
});

test("a texture that was moved in FXC's tokens is where the code has it, for every task", () => {
  let moved = 0;
  for (const path of corpusFiles(/\.(dxbc|cso)$/)) {
    const bytes = readBytes(path);
    const container = readContainer(bytes);
    const part = findPart(container, 'SHEX', 'SHDR');
    const before = part && findPart(container, 'RDEF') && reflect(container);
    const isFirst = ({ class: name, register, count }) => name === 'srv' && register === 0 && count === 1;
    if (!before?.resources.some(isFirst) || before.shaderModel === '5.1' || before.rootSignature) continue;
    const program = readSm5Program(part);
    for (const { type, indices } of program.instructions.flatMap(({ operands }) => operands)) {
      if (type === OperandType.t && indices[0].value === 0) indices[0].value = 125;
    }
    const edited = setPart(bytes, part.name, writeSm5Program(program), { unchecked: true }).container;
    const after = reflect(edited);
    expect(
      after.resources.filter(({ class: name }) => name === 'srv').map(({ register }) => register),
      path,
    ).toContain(125);
    expect(after.resources.some(isFirst), path).toBe(false);
    expect(diffShaders(bytes, edited).verdict, path).toBe('interface');
    expect(
      checkShader(edited).map(({ code }) => code),
      path,
    ).toContain('rdef-mismatch');
    const fits = (shader) =>
      !hasErrors(checkAgainstRootSignature(readContainer(edited), deriveRootSignature([shader])).findings);
    expect([fits(before), fits(after)], path).toEqual([false, true]);
    moved++;
  }
  expect(moved).toBeGreaterThan(50);
});
