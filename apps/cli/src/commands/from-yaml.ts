import { decodeTextFile } from '@dxcontainer/reader';
import { fromYaml } from '@dxcontainer/yaml';
import { type InputKind, type Task, UsageError } from '../command';

const yamlSuffix = /\.ya?ml$/i;
/** LLVM's test files put their comments before the tag. */
const tagSearchBytes = 65_536;

const yamlFiles: InputKind = {
  expectedNames: yamlSuffix,
  open: (bytes, named) =>
    named || /^--- !dxcontainer/m.test(decodeTextFile(bytes.subarray(0, tagSearchBytes))) ? [{ bytes }] : [],
};

function parseDefine(define: string): [string, string] {
  const split = define.indexOf('=');
  if (split < 1) throw new UsageError(`-D takes NAME=VALUE, not "${define}"`);
  return [define.slice(0, split), define.slice(split + 1)];
}

export function createTask(options: { unchecked?: boolean; docnum?: string; define?: string[] }): Task {
  const { unchecked } = options;
  if (options.docnum !== undefined && !/^[1-9]\d*$/.test(options.docnum)) {
    throw new UsageError(`--docnum takes a number from 1, not "${options.docnum}"`);
  }
  const docnum = options.docnum === undefined ? undefined : Number(options.docnum);
  const defines = Object.fromEntries((options.define ?? []).map(parseDefine));
  return {
    reads: yamlFiles,
    outputName: (name) => (/[^/\\]\.ya?ml$/i.test(name) ? name.replace(yamlSuffix, '') : `${name}.bin`),
    run({ bytes }) {
      const notices: string[] = [];
      const output = fromYaml(bytes, { unchecked, docnum, defines, onNotice: (notice) => notices.push(notice) });
      return { output, kind: 'container', notices };
    },
  };
}
