import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { parseIr, readBitstream, readIr, writeBitstream, writeIr } from '@dxcontainer/bitcode';
import { equalBytes } from '@dxcontainer/format/bytes';
import { expect, onTestFinished, test } from 'vitest';
import { moduleTextOf, printBitcode, printIr } from '../tests/support/bitcode';
import { allModules, failing } from './bitcode-modules';
import { corpusFiles, peer } from './corpus';

const modules = allModules();

test('every module comes back byte for byte through the bitstream tree', () => {
  expect([...new Set(modules.map(({ part }) => part.name))].sort()).toEqual(['DXIL', 'ILDB', 'STAT']);
  expect(failing(modules, ({ bitcode }) => equalBytes(writeBitstream(readBitstream(bitcode)), bitcode))).toEqual([]);
});

test('every module prints the same after a trip through the IR, and through text', () => {
  const failures = failing(modules, ({ bitcode }) => {
    const text = printBitcode(bitcode);
    return printIr(readIr(bitcode)) === text && printIr(parseIr(text)) === text;
  });
  expect(failures).toEqual([]);
});

test("each of DXC's listings parses to the module that it shows", () => {
  const listings = corpusFiles(/\.listing\.txt(\.gz)?$/)
    .map((file) => ({ file, text: String(file.endsWith('.gz') ? gunzipSync(readFileSync(file)) : readFileSync(file)) }))
    .filter(({ text }) => text.includes('target datalayout'));
  expect(listings.length).toBeGreaterThan(0);
  expect(failing(listings, ({ text }) => printIr(parseIr(text)) === moduleTextOf(text))).toEqual([]);
});

test('LLVM 14 finds the same module in our bitcode as in the original', () => {
  const folder = mkdtempSync(join(tmpdir(), 'bitcode-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  /** LLVM's text for each module. One run reads many files, but stops at the first that it refuses. */
  const disassemble = (name: string, bitcodes: Uint8Array[]) => {
    const paths = bitcodes.map((_, index) => join(folder, `${name}-${index}`));
    for (const [index, path] of paths.entries()) writeFileSync(`${path}.bc`, bitcodes[index]);
    const texts: (string | undefined)[] = [];
    while (texts.length < paths.length) {
      const batch = paths.slice(texts.length, texts.length + 200);
      const { ok } = peer(
        'llvm-dis-14',
        batch.map((path) => `${path}.bc`),
      );
      const done = batch.filter((path) => existsSync(`${path}.ll`));
      // The first lines name the file. LLVM 14 orders the `preds` comments by rules of its own.
      for (const path of done) texts.push(readFileSync(`${path}.ll`, 'latin1').replace(/^.*\n.*\n|; preds = .*/g, ''));
      if (!ok) texts.push(undefined);
    }
    return texts;
  };
  const originals = disassemble(
    'theirs',
    modules.map(({ bitcode }) => bitcode),
  );
  const readable = modules.map((module, index) => ({ ...module, text: originals[index] })).filter(({ text }) => text);
  const written = readable.map(({ bitcode }) => writeIr(parseIr(printBitcode(bitcode))));
  const ours = disassemble('ours', written);
  // Within one run, LLVM adds a count to a struct's name that it has met before. So a difference is checked alone.
  const isSameAlone = (index: number) =>
    disassemble(`a${index}`, [readable[index].bitcode])[0] === disassemble(`b${index}`, [written[index]])[0];
  console.log(`LLVM 14 reads ${readable.length} of ${modules.length} modules`);
  expect(readable.length).toBeGreaterThan(modules.length / 2);
  const numbered = readable.map((module, index) => ({ ...module, index }));
  expect(failing(numbered, ({ text, index }) => text === ours[index] || isSameAlone(index))).toEqual([]);
});
