import { DxError, type ErrorCode, enforceLimit, expectTextOrBytes, limits } from '@dxcontainer/format';
import { nearest, placeInText } from '@dxcontainer/format/text';
import { decodeTextFile } from '@dxcontainer/reader';
import { parse, type ValueNode } from '@humanwhocodes/momoa';

/** A value of a JSON file. Each method gives it as one type, or throws with the value's line and column. */
export class JsonValue {
  constructor(
    private readonly node: ValueNode,
    private readonly failAt: (offset: number, reason: string) => never,
  ) {}

  get type(): ValueNode['type'] {
    return this.node.type;
  }

  fail(reason: string): never {
    return this.failAt(this.node.loc.start.offset, reason);
  }

  text(): string {
    return this.node.type === 'String' ? this.node.value : this.fail('expected a string');
  }

  /** A string, or a number as a string. */
  word(): string {
    return this.node.type === 'Number' ? `${this.node.value}` : this.text();
  }

  items(): JsonValue[] {
    if (this.node.type !== 'Array') this.fail('expected a list');
    return this.node.elements.map(({ value }) => new JsonValue(value, this.failAt));
  }

  /** The members of an object. With `keys`, any other key is an error, so that a typo is not passed over. */
  members(keys?: readonly string[]): Map<string, JsonValue> {
    if (this.node.type !== 'Object') this.fail('expected an object');
    const members = new Map<string, JsonValue>();
    for (const { name, value } of this.node.members) {
      const key = name.type === 'String' ? name.value : name.name;
      const at = name.loc.start.offset;
      if (members.has(key)) this.failAt(at, `the key "${key}" is given twice`);
      if (keys?.includes(key) === false) this.failAt(at, `unknown key "${key}"; did you mean "${nearest(key, keys)}"?`);
      members.set(key, new JsonValue(value, this.failAt));
    }
    return members;
  }
}

/** The most brackets that are open at once, with those in strings and comments, which only makes it stricter. */
function depthOf(text: string): number {
  let [depth, deepest] = [0, 0];
  for (const [bracket] of text.matchAll(/[[\]{}]/g)) {
    depth = Math.max(0, depth + ('[{'.includes(bracket) ? 1 : -1));
    deepest = Math.max(deepest, depth);
    if (deepest > limits.nesting) break;
  }
  return deepest;
}

/** Reads a JSON file that a person wrote: in any encoding, with comments and trailing commas. Its errors have `code`. */
export function readJsonFile(content: string | Uint8Array, code: ErrorCode, file?: string): JsonValue {
  expectTextOrBytes(content, 'content');
  const text = typeof content === 'string' ? content.replace(/^\ufeff/, '') : decodeTextFile(content);
  const failAt = (offset: number, reason: string): never => {
    throw new DxError(code, reason, placeInText(text, offset, file));
  };
  enforceLimit('nesting', depthOf(text), 'nested lists and objects', { file });
  let root: ValueNode;
  try {
    root = parse(text, { mode: 'jsonc', allowTrailingCommas: true }).body;
  } catch (error) {
    const { offset = text.length, message } = error as Error & { offset?: number };
    // The commonest cause is a Windows path.
    const hint = text.slice(offset - 1, offset + 1).includes('\\') ? ' Write each backslash twice, or use "/".' : '';
    return failAt(offset, `not JSON: ${message.replace(/ \(\d+:\d+\)$/, '')}${hint}`);
  }
  return new JsonValue(root, failAt);
}
