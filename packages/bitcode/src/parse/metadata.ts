import { printMetadataName } from '@dxcontainer/ir-text';
import { DebugCode, type DebugLayout, debugLayout } from '../codes/debug-layouts';
import { usualTags } from '../codes/dwarf';
import { newTuple } from '../ir/globals';
import type { IrAttachment } from '../ir/model';
import type { DebugLocation } from '../model/body';
import type { Exact } from '../model/exact';
import { asNode, type Metadata, type MetadataNode } from '../model/metadata';
import { parseTypedConstant } from './constants';
import { alreadyReported, type Context } from './context';
import { parseExpressionItem, parseNumberField } from './debug-fields';

function parseDebugFields(context: Context, node: MetadataNode, layout: DebugLayout, at: number): Exact[] {
  const { name, code, fields } = layout;
  const numbers: Exact[] = new Array(1 + Math.max(...fields.map(({ position }) => position))).fill(0);
  node.operands = layout.operandPositions.map(() => null);
  for (const field of fields) {
    if (field.form === 'tag') numbers[field.position] = usualTags[name] ?? 0;
    if (field.name === 'isDefinition') numbers[field.position] = 1;
  }
  context.list(')', () => {
    const word = context.peekWord();
    const { form, position, operand } =
      fields.find((field) => field.name === word) ??
      context.expected(`a field of ${name} (${fields.map((field) => field.name).join(', ')})`);
    context.takeWord();
    context.expect(':');
    if (form === 'string') node.operands[operand ?? 0] = context.string() || null;
    else if (form === 'reference') node.operands[operand ?? 0] = parseMetadata(context);
    else numbers[position] = parseNumberField(context, form);
  });
  const [scope, inlinedAt] = node.operands;
  if (code === DebugCode.Location && !(asNode(scope) && (inlinedAt === null || asNode(inlinedAt))))
    context.fail('ir-type', "a DILocation's scope and inlinedAt must be nodes", at);
  return numbers;
}

/** Reads `!{...}` or `!DIFile(...)` into a node. */
function parseNodeContent(context: Context, node: MetadataNode): MetadataNode {
  const { at } = context;
  context.expect('!');
  if (context.accept('{')) node.operands = context.list('}', () => parseMetadata(context));
  else {
    const layout = debugLayout(context.peekWord()) ?? context.expected('"{", or a kind of debug node such as DIFile');
    context.takeWord();
    context.expect('(');
    const numbers =
      layout.code === DebugCode.Expression
        ? [0, ...context.list(')', () => parseExpressionItem(context))]
        : parseDebugFields(context, node, layout, at);
    node.debug = { layout, numbers };
  }
  return node;
}

/** A node, by its number or spelt out in place. */
export function parseNode(context: Context): MetadataNode {
  const { text, at, line } = context;
  if (!context.sees('!')) context.expected('a metadata node');
  if (context.digits(at + 1, at + 2) !== -1) return context.lookUp(context.nodes, '!');
  if (text[at + 1] === '"') context.expected('a metadata node');
  const node = parseNodeContent(context, newTuple([]));
  context.ir.lines.set(node, line);
  return node;
}

/** An operand of a node. */
export function parseMetadata(context: Context): Metadata {
  if (!context.sees('!')) return context.acceptWord('null') ? null : parseTypedConstant(context);
  if (context.text[context.at + 1] !== '"') return parseNode(context);
  context.expect('!');
  return context.string();
}

/** The start of `!0 = ...` or `!name = !{...}`. It returns the reader of the rest, which may refer to later nodes. */
export function startMetadata(context: Context): () => void {
  const { at, line, ir } = context;
  const key = context.key('!');
  context.expect('=');
  if (typeof key === 'string') {
    return () => {
      if (ir.namedMetadata.has(key)) context.fail('ir-name', `${printMetadataName(key)} is defined twice`, at);
      context.expect('!');
      context.expect('{');
      ir.namedMetadata.set(
        key,
        context.list('}', () => parseNode(context)),
      );
    };
  }
  const node = context.define(context.nodes, '!', key, newTuple([], context.acceptWord('distinct')), at);
  ir.lines.set(node, line);
  return () => parseNodeContent(context, node);
}

/** `!kind !0`. */
export function parseAttachment(context: Context): IrAttachment {
  const { at } = context;
  const kind = context.key('!');
  if (typeof kind === 'number') context.fail('ir-syntax', 'expected a kind of attachment, such as !dx.precise', at);
  return { kind, node: parseNode(context) };
}

/** The place in the source that the node after an instruction's `!dbg` gives. */
export function locationOf(context: Context, { debug, operands }: MetadataNode, at: number): DebugLocation {
  if (debug?.layout.code !== DebugCode.Location) {
    // A node that could not be read is an empty tuple.
    if (context.hasErrors && operands.length <= 2 && debug === undefined) throw alreadyReported;
    context.fail('ir-type', '!dbg needs a DILocation', at);
  }
  const [scope, inlinedAt] = operands as [MetadataNode, MetadataNode | null];
  return { line: Number(debug.numbers[1]), column: Number(debug.numbers[2]), scope, inlinedAt };
}
