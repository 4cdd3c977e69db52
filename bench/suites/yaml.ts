import { execSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { signInPlace } from '@dxcontainer/hash';
import { readContainer, readProgram } from '@dxcontainer/reader';
import { writeContainer, writeProgram } from '@dxcontainer/writer';
import {
  type Bench,
  compare,
  dxcontainer,
  fillFolder,
  forEachFile,
  listContainers,
  llvmOpens,
  type Run,
} from '../harness';

/** Repeats a real module's bytes, so that their spread of values is real too. */
function writeLargeContainer(path: string, model: string, bitcodeSize: number): void {
  const container = readContainer(readFileSync(model));
  const parts = container.parts.map((part) => {
    if (part.name !== 'DXIL') return part;
    const program = readProgram(part);
    return { name: part.name, data: writeProgram({ ...program, bitcode: Buffer.alloc(bitcodeSize, program.bitcode) }) };
  });
  writeFileSync(path, signInPlace(writeContainer(parts)));
}

export function run({ corpus, scratch }: Bench): void {
  const output = join(scratch, 'out');
  const opens = (bytes: Buffer, path: string): boolean => bytes.length < 100_000 && llvmOpens(path);
  const dxil = listContainers(join(corpus, '..', 'dxc-suite'), opens);
  const folder = fillFolder(join(scratch, 'shaders'), dxil, 1000);
  const [texts, exactTexts] = [`${folder}-llvm`, `${folder}-exact`];
  execSync(`${dxcontainer} to-yaml --llvm "${folder}" --out-dir "${texts}"`, { stdio: 'ignore' });
  execSync(`${dxcontainer} to-yaml "${folder}" --out-dir "${exactTexts}"`);
  const ours = (command: string, input: string): Run => ({
    command: `${dxcontainer} ${command} "${input}" --out-dir "${output}"`,
    output,
  });
  const theirs = (tool: string, input: string): Run => ({
    command: forEachFile(input, `${tool} {} -o "${output}/{}"`),
    output,
  });
  const what = "1,000 of DXC's test shaders";
  compare(`to-yaml, ${what}`, ours('to-yaml', folder), 'obj2yaml', theirs('obj2yaml-22', folder), '4x', 3);
  const yaml2obj = theirs('yaml2obj-22', texts);
  compare(`from-yaml of LLVM's YAML, ${what}`, ours('from-yaml', texts), 'yaml2obj', yaml2obj, '3x', 3);
  // Our own YAML also holds the parts that LLVM drops, and what it signs is compared with the module.
  compare(`from-yaml of our YAML, ${what}`, ours('from-yaml', exactTexts), 'yaml2obj', yaml2obj, '', 3);

  const large = join(scratch, 'large.dxil');
  const largest = dxil.reduce((best, path) => (readFileSync(path).length > readFileSync(best).length ? path : best));
  writeLargeContainer(large, largest, 8 * 2 ** 20);
  execSync(`obj2yaml-22 "${large}" -o "${large}.yaml"`);
  const single = (command: string, input: string): Run => ({
    command: `${command} "${input}" -o "${output}/result"`,
    output,
  });
  compare(
    'to-yaml, 8 MB of bitcode',
    single(`${dxcontainer} to-yaml`, large),
    'obj2yaml',
    single('obj2yaml-22', large),
    '4x',
    3,
  );
  const text = `${large}.yaml`;
  compare(
    "from-yaml of obj2yaml's text for it",
    single(`${dxcontainer} from-yaml`, text),
    'yaml2obj',
    single('yaml2obj-22', text),
    '6x, 300 MB',
    3,
  );
}
