import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkShader } from '@dxcontainer/check';
import { expect, test } from 'vitest';
import { besideCorpus, corpusFiles, suiteFiles } from './corpus';
import { codesForMessage, errorCodesOf } from './validation-verdicts';

const folder = besideCorpus('validation');
const verdicts = readFileSync(join(folder, 'verdicts.jsonl'), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line))
  .map((verdict) => ({ ...verdict, codes: errorCodesOf(readFileSync(join(folder, verdict.file))) }));

test('what dxv refuses is refused, for a reason that it gives', () => {
  const refused = verdicts.filter(({ valid }) => !valid);
  expect(refused.length).toBeGreaterThan(400);
  const isExplained = ({ errors, codes }) => errors.flatMap(codesForMessage).some((code) => codes.includes(code));
  expect(refused.filter((verdict) => !isExplained(verdict))).toEqual([]);
});

test('what dxv accepts is accepted', () => {
  const accepted = verdicts.filter(({ valid }) => valid);
  expect(accepted.length).toBeGreaterThan(100);
  expect(accepted.filter(({ codes }) => codes.length > 0)).toEqual([]);
});

test("DXC's test shaders and the signed DXIL of the corpus have no errors", () => {
  const isSigned = (bytes: Uint8Array) => bytes.subarray(4, 20).some((byte) => byte !== 0);
  const shaders = [...suiteFiles(), ...corpusFiles(/\.dxil$/)].filter((path) => isSigned(readFileSync(path)));
  expect(shaders.length).toBeGreaterThan(1100);
  const errors = shaders.flatMap((path) =>
    checkShader(readFileSync(path)).flatMap(({ severity, message }) =>
      severity === 'error' ? `${path}: ${message}` : [],
    ),
  );
  expect(errors).toEqual([]);
});
