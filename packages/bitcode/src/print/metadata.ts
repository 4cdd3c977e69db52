import type { TextSink } from '@dxcontainer/format';
import { printString } from '@dxcontainer/ir-text';
import type { DebugField } from '../codes/debug-layouts';
import { accessNames, expressionOperations, flagNames, namedForms, usualTags } from '../codes/dwarf';
import type { Exact } from '../model/exact';
import type { Metadata, MetadataNode } from '../model/metadata';
import { type Spelling, tokenKindOf } from './spelling';
import type { Survey } from './survey';
import { marks, type TokenWriter } from './tokens';

/** The text of a `DIExpression`. One that is not well-formed is its numbers. */
export function printDebugExpression({ debug }: MetadataNode): string {
  const numbers = debug?.numbers.slice(1) ?? [];
  const words: Exact[] | string[] = numbers.map(String);
  for (let at = 0; at < numbers.length; ) {
    const [name, count] = expressionOperations[Number(numbers[at])] ?? ['', Infinity];
    words[at] = name;
    at += 1 + count;
    // A piece must come last.
    if (at > numbers.length || (count === 2 && at < numbers.length)) return `!DIExpression(${numbers.join(', ')})`;
  }
  return `!DIExpression(${words.join(', ')})`;
}

function printFlags(flags: number): string {
  const names = [accessNames[flags & 3], ...flagNames.filter((_, bit) => (flags >> (bit + 2)) & 1)];
  const words = names.filter((name) => name !== '').map((name) => `DIFlag${name}`);
  const others = (flags & (-4 << flagNames.length)) >>> 0;
  return (others === 0 ? words : [...words, others]).join(' | ');
}

function printNumberField({ form }: DebugField, value: Exact): string {
  if (form === 'boolean') return value ? 'true' : 'false';
  if (form === 'flags') return printFlags(Number(value));
  if (form === 'signed') return `${BigInt.asIntN(64, BigInt(value))}`;
  if (form === 'rotated') return `${BigInt(value) & 1n ? ~(BigInt(value) >> 1n) : BigInt(value) >> 1n}`;
  if (form === 'unsigned' || form === 'string' || form === 'reference') return `${value}`;
  const [prefix, names] = namedForms[form];
  const name = names[Number(value)];
  return name === undefined ? `${value}` : prefix + name;
}

/** Only a variable with this tag leaves out `arg: 0`. */
const autoVariableTag = 256;

/** Writes metadata. */
export class MetadataPrinter {
  private readonly strings = new Map<string, string>();

  constructor(
    private readonly sink: TextSink,
    private readonly out: TokenWriter,
    private readonly spelling: Spelling,
    private readonly survey: Survey,
  ) {}

  /** Writes an operand of a node, or an argument of an intrinsic that is no value of the function's own. */
  operand(item: Metadata): void {
    const { sink } = this;
    if (item === null || (typeof item !== 'string' && item.kind === 'local')) sink.write('null', 'keyword');
    else if (typeof item === 'string') sink.write(`!${this.quoted(item)}`, 'string');
    else if (item.kind === 'node') this.out.putNumber(marks.bang, this.survey.nodeNumbers.get(item) ?? 0, 'metadata');
    else {
      this.out.put(this.spelling.tokensOf(item.type).spaced);
      sink.write(this.spelling.value(item), tokenKindOf(item));
    }
  }

  /** Writes `!{...}`. */
  tuple(items: readonly Metadata[]): void {
    this.sink.write('!{');
    for (let index = 0; index < items.length; index++) {
      if (index > 0) this.out.put(marks.comma);
      this.operand(items[index]);
    }
    this.sink.write('}');
  }

  /** Writes what stands after `=` in the definition of a node. */
  definition(node: MetadataNode): void {
    const { sink } = this;
    if (node.isDistinct) sink.write('distinct ', 'keyword');
    if (node.debug === undefined) this.tuple(node.operands);
    else if (node.debug.layout.fields.length === 0) sink.write(printDebugExpression(node), 'metadata');
    else {
      sink.write(`!${node.debug.layout.name}`, 'metadata');
      let separator = '(';
      for (const field of node.debug.layout.fields) {
        if (this.field(field, node.operands, node.debug, separator)) separator = ', ';
      }
      sink.write(separator === '(' ? '()' : ')');
    }
  }

  /** Returns whether the field was written: most are left out when they are empty. */
  private field(
    field: DebugField,
    operands: Metadata[],
    { layout, numbers }: NonNullable<MetadataNode['debug']>,
    separator: string,
  ): boolean {
    const { sink } = this;
    const { form, operand } = field;
    const item = operand === undefined ? null : operands[operand];
    const number = numbers[field.position];
    const isEmpty = operand !== undefined ? !item : number === (form === 'tag' ? usualTags[layout.name] : 0);
    if (isEmpty && !field.isRequired && !(field.name === 'arg' && numbers[1] !== autoVariableTag)) return false;
    sink.write(`${separator}${field.name}: `);
    if (form === 'string') sink.write(this.quoted(typeof item === 'string' ? item : ''), 'string');
    else if (operand !== undefined) this.operand(item);
    else
      sink.write(
        printNumberField(field, number),
        form === 'unsigned' || form === 'signed' || form === 'rotated' ? 'number' : 'keyword',
      );
    return true;
  }

  private quoted(text: string): string {
    const quoted = this.strings.get(text) ?? printString(text);
    this.strings.set(text, quoted);
    return quoted;
  }
}
