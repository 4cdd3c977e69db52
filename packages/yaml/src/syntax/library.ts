import { limits } from '@dxcontainer/format';
import { EVENT_ID, type Event, getScalarValue, parseEvents, SCALAR_STYLE, YAMLException } from 'js-yaml';
import { type NumberListNode, type YamlDocument, YamlFault, type YamlNode } from './node';
import { findNumberLists } from './number-lists';

/** The text with each list of numbers cut down to `[]`, which is what the library parses. */
class Skeleton {
  readonly text: string;
  /** Where each list's `[]` lies. */
  private readonly starts: number[] = [];
  private passed = 0;

  constructor(
    source: string,
    private readonly lists: NumberListNode[],
  ) {
    let text = '';
    let from = 0;
    for (const list of lists) {
      text += list.afterKey === undefined ? source.slice(from, list.at) : `${source.slice(from, list.afterKey)} `;
      this.starts.push(text.length);
      text += '[]';
      from = list.end;
    }
    this.text = text + source.slice(from);
  }

  /** The index in the whole text. Indices must be asked for in rising order. */
  sourceIndex(index: number): number {
    const { starts, lists } = this;
    while (this.passed < starts.length && starts[this.passed] < index) this.passed++;
    return this.passed === 0 ? index : lists[this.passed - 1].end + index - starts[this.passed - 1] - 2;
  }

  /** The list whose `[]` starts at the index that was last asked for. */
  listAt(index: number): NumberListNode | undefined {
    return this.starts[this.passed] === index ? this.lists[this.passed] : undefined;
  }
}

/** The library makes an event for each piece, so a limit has to come before it runs. */
function checkSize({ text }: Skeleton): void {
  if (text.length <= limits.expandedItems) return;
  let pieces = 0;
  for (const marks = /[\n,]/g; marks.test(text); ) {
    if (++pieces > limits.expandedItems) {
      throw new YamlFault(0, 'limit', `YAML nodes: past the limit of ${limits.expandedItems} (expandedItems)`);
    }
  }
}

function eventsOf(skeleton: Skeleton): Event[] {
  checkSize(skeleton);
  try {
    return parseEvents(skeleton.text, { maxDepth: limits.nesting });
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    throw new YamlFault(skeleton.sourceIndex(error.mark?.position ?? 0), 'yaml-syntax', error.reason);
  }
}

/** Builds the documents, and gathers in `met` the lists that proved to be lists. */
function buildDocuments(skeleton: Skeleton, met: NumberListNode[], hasBadBytes: boolean): YamlDocument[] {
  const { text } = skeleton;
  const documents: YamlDocument[] = [];
  const outer: YamlNode[][] = [];
  let items: YamlNode[] = [];
  let at = 0;
  for (const event of eventsOf(skeleton)) {
    let node: YamlNode;
    switch (event.type) {
      case EVENT_ID.DOCUMENT:
        continue;
      case EVENT_ID.POP:
        items = outer.pop() ?? [];
        continue;
      case EVENT_ID.ALIAS:
        throw new YamlFault(skeleton.sourceIndex(event.anchorStart - 1), 'yaml-syntax', 'this dialect has no aliases');
      case EVENT_ID.SCALAR: {
        const quoted = event.style !== SCALAR_STYLE.PLAIN;
        // An empty value has no place of its own, and takes that of its key.
        if (event.valueStart >= 0) at = skeleton.sourceIndex(event.valueStart);
        node = { kind: 'scalar', at, text: getScalarValue(text, event), quoted };
        if (hasBadBytes && text.slice(event.valueStart, event.valueEnd).includes('\ufffd')) {
          throw new YamlFault(at, 'yaml-encoding', 'this is not valid UTF-8: save the file as UTF-8 or UTF-16');
        }
        break;
      }
      default: {
        at = skeleton.sourceIndex(event.start);
        const list = event.type === EVENT_ID.SEQUENCE ? skeleton.listAt(event.start) : undefined;
        if (list !== undefined) met.push(list);
        node = list ?? { kind: event.type === EVENT_ID.MAPPING ? 'mapping' : 'sequence', at, items: [] };
      }
    }
    if (outer.length > 0) items.push(node);
    else if (node.kind !== 'scalar' || node.text !== '' || event.tagStart >= 0) {
      documents.push({ root: node, tag: event.tagStart < 0 ? '' : text.slice(event.tagStart, event.tagEnd) });
    }
    if (node.kind !== 'scalar') {
      outer.push(items);
      items = node.kind === 'numbers' ? [] : node.items;
    }
  }
  return documents;
}

/** Parses any YAML. With `hasBadBytes`, U+FFFD stands for bytes that were not valid, which only a comment may hold. */
export function parseWithLibrary(text: string, hasBadBytes = false): YamlDocument[] {
  const lists = findNumberLists(text);
  const met: NumberListNode[] = [];
  const documents = buildDocuments(new Skeleton(text, lists), met, hasBadBytes);
  // Those that were not met lie in comments or strings, and a string needs its text back.
  return met.length === lists.length ? documents : buildDocuments(new Skeleton(text, met), [], hasBadBytes);
}
