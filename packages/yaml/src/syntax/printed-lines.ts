import { limits } from '@dxcontainer/format';
import type { MappingNode, SequenceNode, YamlDocument, YamlNode } from './node';
import { NumberListScanner } from './number-lists';

const start = /--- (![a-z]+)\r?\n/y;
/** Indentation, a dash, a key, and then a simple value with the line's end, or the opening of a list. */
const line = /( *)(- )?(?:(\w+):(?: +|(?=\r?\n)))?(?:(-?[\w.][-+\w.]*|''|\{\}|)\r?\n|(?=\[))/y;
const lineEnd = /\r?\n/y;
const end = /\.\.\.(?:\r?\n)?$/y;

function matchesAt(pattern: RegExp, text: string, at: number): boolean {
  pattern.lastIndex = at;
  return pattern.test(text);
}

function simpleNode(text: string, at: number): YamlNode {
  if (text === '{}') return { kind: 'mapping', at, items: [] };
  return text === "''"
    ? { kind: 'scalar', at: at + 1, text: '', quoted: true }
    : { kind: 'scalar', at, text, quoted: false };
}

/**
 * Reads YAML that is laid out as `to-yaml` and obj2yaml print it, and gives up on anything else. Such files come by the
 * thousand, and the library would take half of their time.
 */
export function parsePrintedLines(text: string): YamlDocument | undefined {
  start.lastIndex = 0;
  const tag = start.exec(text)?.[1];
  if (tag === undefined) return undefined;
  const scanner = new NumberListScanner(text);
  const top: SequenceNode = { kind: 'sequence', at: 0, items: [] };
  const open: (MappingNode | SequenceNode)[] = [top];
  const indents = [-1];
  let awaitsValue = true;

  /** Makes the collection at this indentation the innermost one. It is new if a key or a dash awaits its value. */
  const enter = (kind: 'mapping' | 'sequence', indent: number, at: number): boolean => {
    if (!awaitsValue) {
      while (indents[indents.length - 1] > indent) indents.pop();
      open.length = indents.length;
      return indents[indents.length - 1] === indent && open[open.length - 1].kind === kind;
    }
    const isDeeper = indent > indents[indents.length - 1];
    const node: MappingNode | SequenceNode = { kind, at, items: [] };
    open[open.length - 1].items.push(node);
    open.push(node);
    return isDeeper && indents.push(indent) < limits.nesting;
  };

  for (let at = start.lastIndex, count = 0; count < limits.expandedItems; count++) {
    if (matchesAt(end, text, at)) return awaitsValue ? undefined : { root: top.items[0], tag };
    line.lastIndex = at;
    const match = line.exec(text);
    if (match === null) return undefined;
    const key: string | undefined = match[3];
    const value: string | undefined = match[4];
    let indent = match[1].length;
    if (match[2] !== undefined) {
      if (!enter('sequence', indent, at + indent)) return undefined;
      indent += 2;
      awaitsValue = true;
    } else if (key === undefined) return undefined;
    if (key !== undefined) {
      if (!enter('mapping', indent, at + indent)) return undefined;
      open[open.length - 1].items.push({ kind: 'scalar', at: at + indent, text: key, quoted: false });
    }
    at = line.lastIndex;
    awaitsValue = value === '';
    // A list with a number on each line is the library's, which is spared a node for each.
    if (match[2] !== undefined && key === undefined && value !== undefined) return undefined;
    if (value === undefined) {
      const list = scanner.scan(at);
      if (list === undefined || !matchesAt(lineEnd, text, list.end)) return undefined;
      open[open.length - 1].items.push(list);
      at = lineEnd.lastIndex;
    } else if (!awaitsValue) {
      const valueEnd = at - (text.charCodeAt(at - 2) === 13 ? 2 : 1);
      open[open.length - 1].items.push(simpleNode(value, valueEnd - value.length));
    }
  }
  return undefined;
}
