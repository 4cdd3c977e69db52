import { enforceLimit, limits } from '@dxcontainer/format';
import { unescapeName } from '@dxcontainer/ir-text';
import type { Span } from '../source';
import { type SourceFile, textError } from '../source';

/** An operand in LLVM IR text. A constant keeps its spelling, and a reference its number. */
export interface Operand extends Span {
  kind: 'string' | 'constant' | 'reference' | 'node';
  /** The type of a constant. */
  type: string;
  text: string;
  operands: Operand[];
}

const noOperands: Operand[] = [];

/** Undoes LLVM's `\XX` escapes in a quoted name. */
export function unquote(text: string): string {
  return text.startsWith('"') ? unescapeName(text.slice(1, -1)) : text;
}

/** The metadata nodes of a `.ll` file. Only those that are asked for are parsed, so the rest may be anything. */
export class MetadataText {
  private readonly starts = new Map<string, number>();
  private readonly parsed = new Map<string, Operand>();
  private readonly pattern = /[!@]?"[^"\r\n]*"|!\{|[-+!@%$.\w]+|;[^\r\n]*|\S/g;
  private token: Span & { text: string } = { text: '', start: 0, end: 0 };
  private visits = 0;

  constructor(private readonly file: SourceFile) {
    for (const match of file.text.matchAll(/^[ \t]*!([\w.]+)\s*=/gm))
      this.starts.set(match[1], match.index + match[0].length);
  }

  /** Throws an error at a place in the text. */
  fail(reason: string, { start, end }: Span): never {
    throw textError('rootsig-metadata', reason, this.file.place(start, end));
  }

  /** The node that is defined as `!name`. `use` is the place to blame if there is none. */
  node(name: string, use: Span): Operand {
    let node = this.parsed.get(name);
    if (node === undefined) {
      this.pattern.lastIndex = this.starts.get(name) ?? this.fail(`!${name} is not defined`, use);
      if (this.advance() === 'distinct') this.advance();
      node = this.parseNode(0);
      this.parsed.set(name, node);
    }
    return node;
  }

  /** The node that an operand is or refers to. */
  resolve(operand: Operand | undefined, what: string, parent: Span): Operand {
    const node = operand?.kind === 'reference' ? this.node(operand.text, operand) : operand;
    return node?.kind === 'node' ? node : this.fail(`expected ${what}`, operand ?? parent);
  }

  /** Refuses a node that unfolds too far within `depth` levels. A shared node counts each time that it is used. */
  limitUnfolding(node: Operand, depth: number): void {
    this.visits += node.operands.length;
    if (this.visits > limits.expandedItems) {
      enforceLimit('expandedItems', this.visits, 'metadata operands', this.file.place(node.start, node.end));
    }
    for (const operand of depth > 0 ? node.operands : []) {
      if (operand.kind === 'node' || operand.kind === 'reference')
        this.limitUnfolding(this.resolve(operand, 'a node', node), depth - 1);
    }
  }

  private advance(): string {
    const { text } = this.file;
    let match = this.pattern.exec(text);
    while (match?.[0].startsWith(';')) match = this.pattern.exec(text);
    if (match === null) this.pattern.lastIndex = text.length;
    this.token = {
      text: match?.[0] ?? '',
      start: match?.index ?? this.token.end,
      end: match ? this.pattern.lastIndex : this.token.end,
    };
    return this.token.text;
  }

  private parseNode(depth: number): Operand {
    const { start } = this.token;
    if (this.token.text !== '!{') this.fail("expected '!{'", this.token);
    if (depth > limits.nesting) enforceLimit('nesting', depth, 'depth of metadata', this.file.place(start, start + 2));
    const operands: Operand[] = [];
    for (let next = this.advance(); next !== '}'; next = this.token.text) {
      if (operands.length > 0) {
        if (next !== ',') this.fail("expected ',' or '}'", this.token);
        this.advance();
      }
      operands.push(this.parseOperand(depth));
    }
    const { end } = this.token;
    this.advance();
    return { kind: 'node', type: '', text: '', operands, start, end };
  }

  private parseOperand(depth: number): Operand {
    const { text: first, start } = this.token;
    if (first === '!{') return this.parseNode(depth + 1);
    if (first === '' || first === ',' || first === '}') this.fail('expected an operand', this.token);
    let last = this.token;
    if (first.startsWith('!')) {
      this.advance();
      return {
        kind: first[1] === '"' ? 'string' : 'reference',
        type: '',
        text: unquote(first.slice(1)),
        operands: noOperands,
        start,
        end: last.end,
      };
    }
    // The type of a function may hold commas: `void (i32, i32)* @main`.
    for (let brackets = 0; !/^$|^!/.test(this.advance()); last = this.token) {
      const { text } = this.token;
      if (brackets === 0 && (text === ',' || text === '}')) break;
      brackets += text === '(' ? 1 : text === ')' ? -1 : 0;
    }
    return { kind: 'constant', type: first, text: last.text, operands: noOperands, start, end: last.end };
  }
}
