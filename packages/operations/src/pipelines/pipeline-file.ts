import { RootSignatureVersion } from '@dxcontainer/format';
import type { ValueNode } from '@humanwhocodes/momoa';
import { JsonFile } from '../json/json-file';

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

function readVersion(json: JsonFile, node: ValueNode): number {
  const versions: Record<string, number> = RootSignatureVersion;
  const name = node.type === 'Number' ? node.value.toFixed(1) : json.string(node);
  return Object.hasOwn(versions, name)
    ? versions[name]
    : json.fail(node, `expected ${Object.keys(versions).join(', ')}`);
}

function readRootSignature(json: JsonFile, node: ValueNode): RootSignatureSource {
  if (node.type === 'String') return { file: node.value };
  const members = json.object(node, ['file', 'macro', 'entry', 'version', 'defines', 'includeDirs']);
  const read = <T>(key: string, as: (value: ValueNode) => T): T | undefined => {
    const value = members.get(key);
    return value && as(value);
  };
  const text = (value: ValueNode): string => json.string(value);
  const texts = (value: ValueNode): string[] => json.list(value).map(text);
  return {
    file: read('file', text) ?? json.fail(node, 'the root signature has no "file"'),
    macro: read('macro', text),
    entry: read('entry', text),
    version: read('version', (value) => readVersion(json, value)),
    defines: read('defines', texts),
    includeDirs: read('includeDirs', texts),
  };
}

function readPipeline(json: JsonFile, node: ValueNode, defaultName: string, shared?: ValueNode): PipelineEntry {
  const members = node.type === 'Array' ? undefined : json.object(node, ['name', 'shaders', 'rootSignature']);
  const list =
    members === undefined ? node : (members.get('shaders') ?? json.fail(node, 'the pipeline has no "shaders"'));
  const shaders = json.list(list).map((item) => json.string(item));
  if (shaders.length === 0) json.fail(list, 'a pipeline needs a shader');
  const [name, root = shared] = [members?.get('name'), members?.get('rootSignature')];
  return {
    name: name === undefined ? defaultName : json.string(name),
    shaders,
    rootSignature: root === undefined || root.type === 'Null' ? undefined : readRootSignature(json, root),
  };
}

/**
 * Reads a JSON file that lists pipelines, each with its shaders and its root signature.
 *
 * ```ts
 * const [{ name, shaders }] = parsePipelineFile('{ "pipelines": [{ "name": "lit", "shaders": ["vs.dxil", "ps.dxil"] }] }');
 * ```
 *
 * @throws `bad-json`, with the line and the column.
 */
export function parsePipelineFile(content: string | Uint8Array, file?: string): PipelineEntry[] {
  const json = new JsonFile(content, file);
  const { root } = json;
  const members = root.type === 'Array' ? undefined : json.object(root, ['$schema', 'pipelines', 'rootSignature']);
  const list =
    members === undefined ? root : (members.get('pipelines') ?? json.fail(root, 'the file has no "pipelines"'));
  const named: [string, ValueNode][] =
    list.type === 'Object'
      ? [...json.object(list)]
      : json.list(list).map((item, index) => [`pipeline ${index + 1}`, item]);
  // A gate that checks nothing would always pass.
  if (named.length === 0) json.fail(list, 'the file lists no pipeline');
  return named.map(([name, node]) => readPipeline(json, node, name, members?.get('rootSignature')));
}
