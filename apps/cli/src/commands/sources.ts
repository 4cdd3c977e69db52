import { Command, Option } from '@commander-js/extra-typings';
import { DxError, printable } from '@dxcontainer/format';
import { printCount } from '@dxcontainer/format/text';
import {
  chooseSource,
  openDebugFile,
  type PdbIndex,
  placeSources,
  readPdbKeys,
  readShaderSources,
  type ShaderSources,
} from '@dxcontainer/operations';
import { decodeTextFile } from '@dxcontainer/reader/text';
import { printJson } from '@dxcontainer/reflect';
import { taskCommand } from '../command';
import { withLabel } from '../input/open';
import { indexPdbs } from '../input/pdbs';
import { interfaces } from '../input/programs';
import type { InputKind } from '../input/source';
import { note } from '../output/messages';
import { isTerminal } from '../output/terminal';

const syntax = new Command('sources')
  .description('List, print or extract the sources and compiler arguments in a debug build or a PDB')
  .argument('[inputs...]')
  .addOption(new Option('--print <name>', 'print this source file').conflicts(['json', 'outDir']))
  .addOption(new Option('--json', 'list as JSON').conflicts('outDir'))
  .option('--pdb-dir <dir>', "look for each shader's PDB below this folder")
  .option('--force', 'with --out-dir, replace files that differ');

const debugFiles: InputKind = { ...interfaces, open: openDebugFile };

type Found = ShaderSources & { pdb?: string };

function findSources(shader: Uint8Array, pdbs: PdbIndex | undefined): Found {
  const own = readShaderSources(shader);
  if (own !== undefined) return own;
  if (pdbs === undefined) {
    const { debugName } = readPdbKeys(shader);
    const hint = debugName
      ? `give --pdb-dir with the folder of ${debugName}`
      : 'DXC embeds them with -Zi -Qembed_debug, and FXC with /Zi';
    throw new DxError('no-sources', `there are no sources in the file: ${hint}`);
  }
  const { path, bytes } = pdbs.find(shader);
  const sources = withLabel(path, () => readShaderSources(bytes));
  if (sources === undefined) throw new DxError('no-sources', `there are no sources in its PDB, ${path}`);
  return { ...sources, pdb: path };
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
function printSource(content: Uint8Array, outFile: string | undefined): string | Uint8Array {
  if (outFile !== undefined || !isTerminal(1)) return content;
  return decodeTextFile(content)
    .replace(/\r\n/g, '\n')
    .replace(/[^\t\n]+/g, printable);
}

export default taskCommand(syntax, 'each', ({ print, json, pdbDir, force, outFile, outDir }) => {
  const pdbs = indexPdbs(pdbDir);
  return {
    reads: debugFiles,
    depth: 'interface',
    joins: print !== undefined ? undefined : json ? 'json' : 'text',
    // The names are the shader's choice, and may well be those of newer sources that lie there.
    keepsOtherFiles: !force,
    run({ bytes, label }) {
      const found = findSources(bytes, pdbs);
      if (outDir !== undefined) {
        const files = placeSources(found.files).map((name, at) => ({ name, output: found.files[at].content }));
        return { files, counts: { sources: files.length } };
      }
      if (print !== undefined) return { output: printSource(chooseSource(found.files, print).content, outFile) };
      return { output: json ? printListAsJson(found, label) : printList(found, label) };
    },
    conclude({ counts: { sources }, report }) {
      if (sources) report({ notices: [note(`wrote ${printCount(sources, 'source')} to ${outDir}`)] });
    },
  };
});
