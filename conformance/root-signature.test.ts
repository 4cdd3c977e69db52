import { compileRootSignature, compileRootSignatureMetadata, describeRootSignatures } from '@dxcontainer/operations';
import { findPart, readContainer, readRootSignature } from '@dxcontainer/reader';
import { expect, test } from 'vitest';
import { readBytes } from '../tests/support/fixtures';
import { clangMetadata } from './clang';
import { corpusFiles, suiteFiles } from './corpus';

const rts0Of = (bytes) => findPart(readContainer(bytes), 'RTS0');

test('every RTS0 prints to text that compiles to the same signature and the same bytes', () => {
  const files = [...corpusFiles(), ...suiteFiles()].filter((path) => rts0Of(readBytes(path)));
  expect(files.length).toBeGreaterThan(0);
  for (const path of files) {
    const bytes = readBytes(path);
    const { text, faults } = describeRootSignatures(bytes);
    // The compilers let a root signature of more than 64 words through.
    expect(
      faults.filter(({ code }) => code !== 'rootsig-too-large'),
      path,
    ).toEqual([]);
    const compiled = rts0Of(compileRootSignature(text, { unchecked: faults.length > 0 }));
    expect(readRootSignature(compiled), path).toEqual(readRootSignature(rts0Of(bytes)));
    if (path.endsWith('.dxil')) expect(compiled.data, path).toEqual(rts0Of(bytes).data);
  }
});

test("the metadata of several entry points, through macros, is clang's", () => {
  const source = `
#define QUOTE(...) #__VA_ARGS__
#define TEXT(...) QUOTE(__VA_ARGS__)
#define REGISTER(kind, number) kind ## number
#if defined(WIDE) || 2 * 3 > 5
#define COUNT 8
#endif
#define TABLE TEXT(DescriptorTable(SRV(REGISTER(t, 4), numDescriptors = COUNT)))
#define ENTRY(text) [shader("compute"), RootSignature(text)] [numthreads(1, 1, 1)]
ENTRY("") void empty() {}
ENTRY("StaticSampler(s0, minLOD = 1234567.0, mipLODBias = -1e-3)," TABLE ", RootFlags(0)") void first() {}
[shader("compute")] [numthreads(1, 1, 1)] void none() {}
ENTRY("CBV(b0, flags = 0)," TABLE) void second() {}
ENTRY("") void third() {}`;
  expect(compileRootSignatureMetadata(source)).toBe(clangMetadata(source));
});
