import { attempt, DxError } from '@dxcontainer/format';
import { JsonFile } from '../json/json-file';
import { checkRemapRequests } from './plan';

/** The requests of a JSON file. `linkTo` is a path, which starts from that file's folder. */
export interface RemapFile {
  bind: string[];
  input: string[];
  output: string[];
  linkTo?: string;
}

/**
 * Reads requests from JSON, such as `{ "bind": { "albedo": "t3" }, "input": ["TEXCOORD=UV"] }`.
 *
 * @throws `DxError` `bad-json`, with the line and column.
 */
export function parseRemapFile(content: string | Uint8Array, { file }: { file?: string } = {}): RemapFile {
  const json = new JsonFile(content, file);
  const members = json.object(json.root, ['bind', 'input', 'output', 'linkTo']);
  const pairsOf = (kind: 'bind' | 'input' | 'output'): string[] => {
    const node = members.get(kind);
    if (node === undefined) return [];
    const pairs =
      node.type === 'Array'
        ? json.list(node).map((item) => ({ item, text: json.string(item) }))
        : Array.from(json.object(node), ([from, item]) => ({ item, text: `${from}=${json.string(item)}` }));
    return pairs.map(({ item, text }) => {
      const checked = attempt(() => checkRemapRequests({ [kind]: [text] }));
      return checked instanceof DxError ? json.fail(item, checked.reason) : text;
    });
  };
  const linkTo = members.get('linkTo');
  return {
    bind: pairsOf('bind'),
    input: pairsOf('input'),
    output: pairsOf('output'),
    linkTo: linkTo && json.string(linkTo),
  };
}
