import { DxError, expectTextOrBytes } from '@dxcontainer/format';
import { nearest, placeInText } from '@dxcontainer/format/text';
import { decodeTextFile } from '@dxcontainer/reader/text';
import { type Node, parse, type ValueNode } from '@humanwhocodes/momoa';

/** A JSON file that a person wrote. It may have comments, and each fault in it is told with its line and column. */
export class JsonFile {
  readonly root: ValueNode;
  private readonly text: string;

  constructor(
    content: string | Uint8Array,
    private readonly file?: string,
  ) {
    expectTextOrBytes(content, 'content');
    this.text = typeof content === 'string' ? content.replace(/^\ufeff/, '') : decodeTextFile(content);
    try {
      this.root = parse(this.text, { mode: 'jsonc', allowTrailingCommas: true }).body;
    } catch (error) {
      const { message, offset = 0 } = error as Error & { offset?: number };
      const reason = `not JSON: ${message.replace(/\.? \(\d+:\d+\)$/, '')}`;
      throw new DxError('bad-json', reason, placeInText(this.text, offset, file));
    }
  }

  fail(node: Node, reason: string): never {
    throw new DxError('bad-json', reason, placeInText(this.text, node.loc.start.offset, this.file));
  }

  /** The members of an object. With `keys`, any other is refused. */
  object(node: ValueNode, keys?: readonly string[]): Map<string, ValueNode> {
    if (node.type !== 'Object') this.fail(node, 'expected an object');
    const members = new Map<string, ValueNode>();
    for (const { name, value } of node.members) {
      const key = name.type === 'String' ? name.value : name.name;
      if (members.has(key)) this.fail(name, `the key "${key}" is given twice`);
      if (keys?.includes(key) === false)
        this.fail(name, `there is no key "${key}"; did you mean "${nearest(key, keys)}"?`);
      members.set(key, value);
    }
    return members;
  }

  list(node: ValueNode): ValueNode[] {
    return node.type === 'Array' ? node.elements.map(({ value }) => value) : this.fail(node, 'expected a list');
  }

  string(node: ValueNode): string {
    return node.type === 'String' ? node.value : this.fail(node, 'expected a string');
  }
}
