import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ShaderKind } from '@dxcontainer/format';
import { computeShaderHash, signContainer } from '@dxcontainer/hash';
import { assemble } from '@dxcontainer/operations';
import { findPart, readContainer, readProgram } from '@dxcontainer/reader';
import { type Bench, compare, dxcontainer, fillFolder, listContainers, printRow, timeCalls } from '../harness';

function bitcodeOfShader(container: Uint8Array): Uint8Array | undefined {
  const part = findPart(readContainer(container), 'DXIL');
  const program = part && readProgram(part);
  return program?.shaderKind === ShaderKind.Library ? undefined : program?.bitcode;
}

export function run({ corpus, scratch }: Bench): void {
  const output = join(scratch, 'out');
  const shaders = listContainers(
    corpus,
    (bytes, path) => !path.includes('public') && bitcodeOfShader(bytes) !== undefined,
  )
    .map((path) => ({ path, bitcode: new Uint8Array(bitcodeOfShader(readFileSync(path)) ?? []) }))
    .sort((left, right) => left.bitcode.length - right.bitcode.length);
  const ordinary = shaders.filter(({ bitcode }) => bitcode.length < 100_000).map(({ path }) => path);
  const folder = fillFolder(join(scratch, 'shaders'), ordinary, 1000);
  const ours = (command: string) => ({
    command: `${dxcontainer} ${command} "${folder}" --out-dir "${output}"`,
    output,
  });
  compare('assemble, 1,000 shaders', ours('assemble'), 'to-yaml', ours('to-yaml'), '0.5x');

  for (const { bitcode } of [shaders[shaders.length >> 1], shaders[shaders.length - 1]]) {
    const { container } = assemble(bitcode);
    const [whole, floor] = timeCalls([
      () => assemble(bitcode),
      () => [computeShaderHash(bitcode), signContainer(container)],
    ]);
    printRow(
      `assemble(), ${Math.round(bitcode.length / 1000)} KB of bitcode`,
      `${whole.toFixed(2)} ms`,
      `hashing and copying alone: ${floor.toFixed(2)} ms`,
      `${(whole - floor).toFixed(2)} ms more`,
      'the same at both sizes',
    );
  }
}
