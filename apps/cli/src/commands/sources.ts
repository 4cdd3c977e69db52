import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { DxError, printable } from '@dxcontainer/format';
import { equalBytes } from '@dxcontainer/format/bytes';
import { printCount } from '@dxcontainer/format/text';
import {
  chooseSource,
  openDebugFile,
  PdbIndex,
  placeSources,
  readPdbKeys,
  readShaderSources,
  type ShaderSources,
} from '@dxcontainer/operations';
import { decodeTextFile } from '@dxcontainer/reader';
import { printJson } from '@dxcontainer/reflect';
import { type InputKind, type Result, type SharedOptions, type Task, UsageError } from '../command';
import { type FileBatch, listBatch, openOutDir } from '../io/file-batch';
import { type Job, runJob } from '../io/job';
import { addCount, guard } from '../io/outcome';
import { labelOf, openSource, readFile, withLabel } from '../io/read';
import { shaders } from '../io/shaders';
import { type Source, SourceList } from '../io/source-list';
import { isTerminal } from '../io/terminal';
import { writeWholeFile } from '../io/whole-file';

interface Options extends SharedOptions {
  print?: string;
  json?: boolean;
  pdbDir?: string;
  force?: boolean;
}

type Found = ShaderSources & { pdb?: string };

const debugFiles: InputKind = { expectedNames: shaders.expectedNames, open: openDebugFile };

function indexPdbs(folder: string): PdbIndex {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name));
  const read = (path: string): Uint8Array =>
    statSync(path, { throwIfNoEntry: false })?.isFile() ? readFile(path) : new Uint8Array();
  return new PdbIndex(paths.sort().map((path) => ({ path, read: () => read(path) })));
}

function createFinder({ pdbDir }: Options): (shader: Uint8Array) => Found {
  const index = pdbDir === undefined ? undefined : indexPdbs(pdbDir);
  return (shader) => {
    const own = readShaderSources(shader);
    if (own !== undefined) return own;
    if (index === undefined) {
      const { debugName } = readPdbKeys(shader);
      const hint = debugName
        ? `give --pdb-dir with the folder of ${debugName}`
        : 'DXC embeds them with -Zi -Qembed_debug, and FXC with /Zi';
      throw new DxError('no-sources', `there are no sources in the file: ${hint}`);
    }
    const { path, bytes } = index.find(shader);
    const sources = withLabel(path, () => readShaderSources(bytes));
    if (sources === undefined) throw new DxError('no-sources', `there are no sources in its PDB, ${path}`);
    return { ...sources, pdb: path };
  };
}

function printList({ part, pdb, files, arguments: words }: Found, label: string): string {
  const quoted = words.map((word) => (/^$|[\s"]/.test(word) ? `"${word.replaceAll('"', '\\"')}"` : word));
  const lines = [
    `${label}: ${printCount(files.length, 'source')} in ${part}${pdb === undefined ? '' : ` of ${pdb}`}`,
    ...files.map(({ name, content }) => `${String(content.length).padStart(10)}  ${name}`),
    `arguments: ${quoted.join(' ')}`,
  ];
  return lines.map((line) => `${printable(line)}\n`).join('');
}

function printListAsJson({ part, pdb, files, arguments: words }: Found, file: string): string {
  const listed = files.map(({ name, content }) => ({ name, size: content.length }));
  return printJson({ file, pdb, part, files: listed, arguments: words });
}

/** A file or a pipe gets the very bytes. A terminal gets text that it will not obey. */
function printSource(content: Uint8Array, { output }: Options): Result['output'] {
  if (output !== undefined || !isTerminal(1)) return content;
  return decodeTextFile(content)
    .replace(/\r\n/g, '\n')
    .replace(/[^\t\n]+/g, printable);
}

export function createTask(options: Options): Task {
  const find = createFinder(options);
  const { print, json } = options;
  return {
    reads: debugFiles,
    outputName: (name) => name,
    joins: print !== undefined ? undefined : json ? 'json' : 'text',
    run({ bytes, label }) {
      const found = find(bytes);
      if (print !== undefined) return { output: printSource(chooseSource(found.files, print).content, options) };
      return { output: json ? printListAsJson(found, label) : printList(found, label) };
    },
  };
}

/** The names are the shader's choice, and may well be those of newer sources that lie there. */
function checkVacant(path: string, content: Uint8Array): void {
  if (existsSync(path) && !equalBytes(readFile(path), content)) {
    throw new DxError('output-exists', `nothing was written, since ${path} exists and differs; --force replaces it`);
  }
}

/** Extracts under `--out-dir`. Listing and printing are the task. */
export function createJob(batch: FileBatch<Options>): Job | undefined {
  const { options, isBatch } = batch;
  const outDir = openOutDir(batch, debugFiles, (name) => name);
  if (outDir === undefined) return undefined;
  const inputs = new SourceList(batch.sources);
  const find = createFinder(options);

  const extract = (source: Source, folder: string, shader: Uint8Array): number => {
    const { files } = find(shader);
    const paths = placeSources(files).map((path) => outDir.claim(source, join(folder, path)));
    for (const [at, path] of options.force ? [] : paths.entries()) checkVacant(path, files[at].content);
    for (const [at, path] of paths.entries()) writeWholeFile(path, files[at].content);
    return files.length;
  };

  return {
    run(index, outcome) {
      const source = inputs.at(index);
      guard(outcome, labelOf(source), () => {
        for (const item of openSource(source, readFile(source.path), debugFiles)) {
          const folder = join(isBatch ? source.name : '', item.name ?? '');
          guard(outcome, labelOf(source, item), () =>
            addCount(outcome, 'sources', extract(source, folder, item.bytes)),
          );
        }
      });
    },
    conclude({ status, counts: { sources } }) {
      if (!sources && status === 0) throw new DxError('no-input', 'no file there is an input for sources');
      return sources ? { notices: [`wrote ${printCount(sources, 'source')} to ${options.outDir}`] } : {};
    },
  };
}

export async function run(
  args: string[],
  options: Options,
  runTask: (inputs: string[]) => Promise<number>,
): Promise<number> {
  const { outDir, print, json } = options;
  if ([outDir, print, json].filter((option) => option !== undefined).length > 1) {
    throw new UsageError('give only one of --print, --json and --out-dir');
  }
  if (outDir === undefined) return runTask(args);
  const batch = await listBatch('sources', args, options);
  return runJob(createJob(batch) as Job, batch);
}
