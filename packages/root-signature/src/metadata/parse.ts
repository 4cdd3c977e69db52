import { enumName, RootSignatureVersion, unbounded } from '@dxcontainer/format';
import { nearest } from '@dxcontainer/format/text';
import type { RootSignatureDefinition } from '../definition';
import { Draft, type DraftElement } from '../draft';
import { type ElementSyntax, grammar, isTable } from '../grammar';
import type { SourceFile } from '../source';
import { MetadataText, type Operand, unquote } from './nodes';

/** The line that marks a text as LLVM IR with root signatures. */
export const metadataHead = /^[ \t]*!dx\.rootsignatures\s*=/m;

function readInteger({ type, text }: Operand): number | undefined {
  const value = type === 'i32' && /^-?\d+$/.test(text) ? Number(text) : Number.NaN;
  return value >= -(2 ** 31) && value <= unbounded ? value >>> 0 : undefined;
}

function readFloat({ type, text }: Operand): number | undefined {
  if (type !== 'float') return undefined;
  // In hexadecimal, a float is spelt as the bits of the equal double.
  if (/^0x[\dA-F]{1,16}$/i.test(text)) return Math.fround(new Float64Array(BigUint64Array.of(BigInt(text)).buffer)[0]);
  return /^[-+]?\d+(?:\.\d*)?(?:e[-+]?\d+)?$/i.test(text) ? Math.fround(Number(text)) : undefined;
}

function readElement(
  nodes: MetadataText,
  draft: Draft,
  node: Operand,
  choices: ElementSyntax[],
  table?: DraftElement,
): void {
  const [tag, ...operands] = node.operands;
  const syntax = choices.find((choice) => tag?.kind === 'string' && choice.tag === tag.text);
  if (syntax === undefined) {
    const tags = choices.map((choice) => choice.tag);
    const likely = tag?.kind === 'string' && !draft.isFull ? nearest(tag.text, tags, 4) : undefined;
    draft.fail(
      `expected one of the strings ${tags.join(', ')}${likely ? `; did you mean ${likely}?` : ''}`,
      tag ?? node,
    );
    return;
  }
  const element = draft.create(syntax);
  const count = syntax.operands.length;
  // Samplers had no flags operand before version 1.2.
  const fewest = syntax.role === 'sampler' ? count - 1 : count;
  if (operands.length < fewest || (operands.length > count && !isTable(syntax))) {
    draft.fail(`${syntax.tag} takes ${count} operands after its name, but has ${operands.length}`, node, element);
  } else {
    syntax.operands.slice(0, operands.length).forEach((field, index) => {
      const operand = operands[index];
      const isFloat = syntax.arguments.some((argument) => argument.field === field && argument.kind === 'float');
      const value = isFloat ? readFloat(operand) : readInteger(operand);
      if (value === undefined) draft.fail(`expected ${isFloat ? 'a float' : 'an i32'} for ${field}`, operand, element);
      else element[field] = value;
      draft.marks.add(element, field, operand.start, operand.end);
    });
    for (const operand of operands.slice(count)) {
      readElement(nodes, draft, nodes.resolve(operand, 'the node of a range', node), grammar().ranges, element);
    }
  }
  draft.add(element, syntax, node, table);
}

/** The root signatures of LLVM IR text. `version` is for entries of the earlier form, which state none. */
export function findInMetadata(file: SourceFile, version: number, unchecked?: boolean): RootSignatureDefinition[] {
  const nodes = new MetadataText(file);
  const list = nodes.node('dx.rootsignatures', { start: 0, end: 0 });
  // Below the list lie entries, their lists of elements, the elements, and ranges.
  nodes.limitUnfolding(list, 4);
  return list.operands.map((operand) => {
    const entry = nodes.resolve(operand, 'the node of an entry', list);
    const [target, elements, stated] = entry.operands;
    if (entry.operands.length > 3 || target?.kind !== 'constant' || !/^@|^null$/.test(target.text)) {
      nodes.fail('expected a function, the node of its elements, and a version', entry);
    }
    const ownVersion = stated === undefined ? version : (readInteger(stated) ?? 0);
    if (enumName(RootSignatureVersion, ownVersion) === undefined) {
      nodes.fail('expected the version i32 1 (1.0), i32 2 (1.1) or i32 3 (1.2)', stated ?? entry);
    }
    const draft = new Draft(ownVersion, ({ start, end }) => file.place(start, end), unchecked);
    const holder = nodes.resolve(elements, 'the node of the elements', entry);
    for (const element of holder.operands) {
      readElement(nodes, draft, nodes.resolve(element, 'the node of an element', holder), grammar().elements);
    }
    return draft.finish('metadata', target.text === 'null' ? undefined : unquote(target.text.slice(1)));
  });
}
