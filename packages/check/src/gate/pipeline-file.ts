import { RootSignatureVersion } from '@dxcontainer/format';
import { type JsonValue, readJsonFile } from './json-file';

/** Where a pipeline's root signature is, and how to read it. */
export interface RootSignatureSource {
  file: string;
  macro?: string;
  entry?: string;
  /** A value of `RootSignatureVersion`. */
  version?: number;
  /** Each as `NAME` or `NAME=VALUE`. */
  defines?: string[];
  includeDirs?: string[];
}

/** One pipeline of a file. Its paths are as they were written, and are meant from the folder of that file. */
export interface PipelineEntry {
  name: string;
  shaders: string[];
  rootSignature?: RootSignatureSource;
}

const textsOf = (list: JsonValue): string[] => list.items().map((item) => item.text());

function readVersion(value: JsonValue): number {
  const versions: Record<string, number> = RootSignatureVersion;
  const name = value.word() === '1' ? '1.0' : value.word();
  return Object.hasOwn(versions, name) ? versions[name] : value.fail(`expected ${Object.keys(versions).join(', ')}`);
}

function readRootSignature(value: JsonValue): RootSignatureSource {
  if (value.type === 'String') return { file: value.text() };
  const members = value.members(['file', 'macro', 'entry', 'version', 'defines', 'includeDirs']);
  const [version, defines, includeDirs] = ['version', 'defines', 'includeDirs'].map((key) => members.get(key));
  return {
    file: (members.get('file') ?? value.fail('the root signature has no "file"')).text(),
    macro: members.get('macro')?.text(),
    entry: members.get('entry')?.text(),
    version: version && readVersion(version),
    defines: defines && textsOf(defines),
    includeDirs: includeDirs && textsOf(includeDirs),
  };
}

function readPipeline(value: JsonValue, defaultName: string, shared?: JsonValue): PipelineEntry {
  const members = value.type === 'Array' ? undefined : value.members(['name', 'shaders', 'rootSignature']);
  const list = members === undefined ? value : (members.get('shaders') ?? value.fail('the pipeline has no "shaders"'));
  const shaders = textsOf(list);
  if (shaders.length === 0) list.fail('a pipeline needs a shader');
  const root = members?.get('rootSignature') ?? shared;
  return {
    name: members?.get('name')?.text() ?? defaultName,
    shaders,
    rootSignature: root === undefined || root.type === 'Null' ? undefined : readRootSignature(root),
  };
}

/**
 * Reads a JSON file that lists pipelines, each with its shaders and its root signature.
 *
 * ```ts
 * const [{ name, shaders }] = parsePipelineFile('{ "pipelines": [{ "name": "lit", "shaders": ["vs.dxil", "ps.dxil"] }] }');
 * ```
 *
 * @throws `bad-pipeline-file`, with the line and the column.
 */
export function parsePipelineFile(content: string | Uint8Array, file?: string): PipelineEntry[] {
  const root = readJsonFile(content, 'bad-pipeline-file', file);
  const members = root.type === 'Array' ? undefined : root.members(['$schema', 'pipelines', 'rootSignature']);
  const list = members === undefined ? root : (members.get('pipelines') ?? root.fail('the file has no "pipelines"'));
  const named: [string, JsonValue][] =
    list.type === 'Object' ? [...list.members()] : list.items().map((item, index) => [`pipeline ${index + 1}`, item]);
  // A gate that checks nothing would always pass.
  if (named.length === 0) list.fail('the file lists no pipeline');
  return named.map(([name, value]) => readPipeline(value, name, members?.get('rootSignature')));
}
