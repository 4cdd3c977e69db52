import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { DxError, decodeTextFile, printable } from '@dxcontainer/format';
import {
  chooseSource,
  openDebugFile,
  PdbIndex,
  placeSources,
  readPdbKeys,
  readShaderSources,
  type ShaderSources,
} from '@dxcontainer/operations';
import { printJson } from '@dxcontainer/reflect';
import { type InputKind, type Result, type SharedOptions, type Task, UsageError } from '../command';
import { counted, SourceLoop } from '../io/each-source';
import { describeNotice } from '../io/failure';
import { OutputFolder } from '../io/output-folder';
import { labelOf, openSource, readFile, withLabel } from '../io/read';
import { shaders } from '../io/shaders';
import { listSources } from '../io/sources';
import { isTerminal, writeStandardError } from '../io/terminal';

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
    `${label}: ${counted(files.length, 'source')} in ${part}${pdb === undefined ? '' : ` of ${pdb}`}`,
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

async function extract(args: string[], outDir: string, options: Options): Promise<number> {
  const find = createFinder(options);
  const sources = await listSources(args, outDir);
  const folder = new OutputFolder(outDir, sources.files);
  const loop = new SourceLoop(sources);
  let total = 0;
  loop.run((source) => {
    for (const item of openSource(source, readFile(source.path), debugFiles)) {
      loop.guard(labelOf(source, item), () => {
        const { files } = find(item.bytes);
        const names = placeSources(files).map((path) =>
          join(sources.isBatch ? source.name : '', item.name ?? '', path),
        );
        // The names are the shader's choice, and may well be those of newer sources that lie here.
        for (const [index, name] of options.force ? [] : names.entries())
          folder.checkVacant(name, files[index].content);
        for (const [index, name] of names.entries()) folder.write(name, files[index].content);
        total += files.length;
      });
    }
  });
  if (total === 0 && loop.status === 0) throw new DxError('no-input', 'no file there is an input for sources');
  if (total > 0) writeStandardError(describeNotice(`wrote ${counted(total, 'source')} to ${outDir}`));
  return loop.status;
}

export function run(args: string[], options: Options, runTask: (inputs: string[]) => Promise<number>): Promise<number> {
  const { outDir, print, json } = options;
  if ([outDir, print, json].filter((option) => option !== undefined).length > 1) {
    throw new UsageError('give only one of --print, --json and --out-dir');
  }
  return outDir === undefined ? runTask(args) : extract(args, outDir, options);
}
