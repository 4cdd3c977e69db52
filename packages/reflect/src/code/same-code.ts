import {
  type Attachment,
  type AttributeList,
  type Body,
  calleeOf,
  constantOf,
  type Global,
  type Metadata,
  type MetadataNode,
  type Module,
  metadataKindsOf,
  operandsOf,
  type Type,
  typeOf,
  type Value,
} from '@dxcontainer/bitcode';
import { enforceLimit, type Part, ShaderKind } from '@dxcontainer/format';
import type { ShaderView } from '../view';
import { isValueOperand } from './operands';

/** Named metadata that says how a module was built, or that only reflection reads. */
const inertMetadata = ['llvm.', 'dx.source.', 'dx.valver', 'dx.typeAnnotations', 'dx.counters', 'dx.rootSignature'];

const isBuiltIn = (name: string): boolean => name.startsWith('dx.') || name.startsWith('llvm.');

/** Whether an instruction only tells a debugger where a variable is. */
export function isDebugCall(body: Body, instruction: number): boolean {
  return calleeOf(body, instruction)?.name.startsWith('llvm.dbg.') ?? false;
}

function spellAttributes(list: AttributeList | undefined): string {
  if (list === undefined) return '';
  const groups = [['function', list.function] as const, ['result', list.result] as const, ...list.parameters];
  return groups.map(([place, group]) => `${place} ${group.map(({ name, value }) => `${name}=${value}`)}`).join();
}

/**
 * Spells what a module does as a list of words, with no names and no debug data. A global or a metadata node goes by
 * the order in which it is first met. A type or a constant goes by a number for its content, from a table that the
 * two modules of a comparison share.
 */
class Speller {
  readonly words: (string | number)[] = [];
  private readonly contents = new Map<Type | Value, number>();
  /** Also the queue of what is still to be spelt, since a map's iterator reaches entries that are added later. */
  private readonly met = new Map<Global | MetadataNode, number>();

  constructor(
    private readonly module: Module,
    private readonly bodies: Map<Global, Body>,
    private readonly isLibrary: boolean,
    private readonly table: Map<string, number>,
  ) {}

  private numberOfContent(subject: Type | Value, depth: number, spell: () => unknown[]): number {
    const known = this.contents.get(subject);
    if (known !== undefined) return known;
    enforceLimit('nesting', depth >> 1, 'nested types and constants', this.module.source.origin);
    // A struct may point to itself.
    this.contents.set(subject, -1);
    const content = spell().join(' ');
    const number = this.table.get(content) ?? this.table.size;
    this.table.set(content, number);
    this.contents.set(subject, number);
    return number;
  }

  private type(type: Type, depth = 0): number {
    const inner = (other: Type): number => this.type(other, depth + 1);
    return this.numberOfContent(type, depth, () => {
      switch (type.kind) {
        case 'integer':
          return ['i', type.width];
        case 'pointer':
          return ['*', type.addressSpace, inner(type.element)];
        case 'array':
        case 'vector':
          return [type.kind, type.length, inner(type.element)];
        case 'struct':
          return ['struct', type.isPacked, type.elements.map(inner)];
        case 'function':
          return ['function', type.isVariadic, inner(type.result), type.parameters.map(inner)];
        default:
          return [type.kind];
      }
    });
  }

  private value(value: Value, depth = 0): number {
    const inner = (other: Value): number => this.value(other, depth + 1);
    return this.numberOfContent(value, depth, () => {
      const head = [value.kind, this.type(value.type)];
      if ('name' in value) return [head, this.meet(value)];
      if (value.kind === 'integer') return [head, value.value];
      if (value.kind === 'float') return [head, value.bits];
      if (value.kind === 'data') return [head, value.elements];
      if (value.kind === 'expression') return [head, value.opcode, value.details, value.operands.map(inner)];
      return value.kind === 'aggregate' ? [head, value.operands.map(inner)] : head;
    });
  }

  meet(subject: Global | MetadataNode): number {
    if (!this.met.has(subject)) this.met.set(subject, this.met.size);
    return this.met.get(subject) as number;
  }

  private metadata(operand: Metadata): string | number {
    if (operand === null) return 'null';
    if (typeof operand === 'string' || operand.kind === 'local') return 'name';
    return operand.kind === 'node' ? `!${this.meet(operand)}` : this.value(operand);
  }

  private addAttachments(attachments: Attachment[] = []): void {
    for (const { kind, node } of attachments) {
      if (node.debug === undefined) this.words.push(`${metadataKindsOf(this.module).get(kind)}`, this.metadata(node));
    }
  }

  private addBody(body: Body): void {
    const { module, words } = this;
    const firstResult = module.values.length + body.function.signature.parameters.length + body.constants.length;
    const spellValue = (value: number): string | number => {
      const constant = constantOf(body, value);
      if (constant !== undefined) return this.value(constant);
      return value < firstResult ? `argument ${value - module.values.length}` : `%${value - firstResult}`;
    };
    const attributes = ['', ...module.attributeLists.map(spellAttributes)];
    for (const [instruction, opcode] of body.opcodes.entries()) {
      if (isDebugCall(body, instruction)) continue;
      const [result, operands] = [body.results[instruction], operandsOf(body, instruction)];
      words.push(opcode, body.details[instruction], result === -1 ? -1 : this.type(typeOf(body, result)));
      for (const [position, operand] of operands.entries()) {
        if (isValueOperand(opcode, position, operands.length)) words.push(spellValue(operand));
        else words.push(opcode === 'call' ? attributes[operand] : operand);
      }
      this.addAttachments(body.attachments[instruction]);
    }
  }

  private addGlobal(global: Global): void {
    // A library's functions are called by name.
    const isLinked = this.isLibrary && global.kind === 'function' && global.linkage !== 'internal';
    const name = isLinked || isBuiltIn(global.name) ? global.name : '';
    this.words.push(global.kind, name, this.type(global.type), global.linkage, global.alignment);
    if (global.kind === 'function') {
      this.words.push(spellAttributes(global.attributes));
      const body = this.bodies.get(global);
      if (body !== undefined) this.addBody(body);
    } else {
      this.words.push(global.initializer === undefined ? -1 : this.value(global.initializer));
      if (global.kind === 'variable') this.words.push(Number(global.isConstant));
    }
  }

  /** Spells all that has been met, and all that it leads to. */
  finish(): void {
    for (const subject of this.met.keys()) {
      if (subject.kind !== 'node') this.addGlobal(subject);
      else {
        this.words.push('node');
        for (const operand of subject.operands) this.words.push(this.metadata(operand));
      }
    }
  }
}

/** A module, as the part of a view that holds it. */
export interface CodeIn {
  view: ShaderView;
  part: Part;
}

function spell({ view, part }: CodeIn, scope: 'functions' | 'module', table: Map<string, number>): Speller['words'] {
  const { module, dxil } = view.module(part);
  const bodies = new Map<Global, Body>(view.bodies(part).map((body) => [body.function, body]));
  const speller = new Speller(module, bodies, dxil.stage === ShaderKind.Library, table);
  for (const defined of bodies.keys()) speller.meet(defined);
  for (const name of scope === 'module' ? [...module.namedMetadata.keys()].sort() : []) {
    if (inertMetadata.some((start) => name.startsWith(start))) continue;
    speller.words.push(name);
    for (const node of module.namedMetadata.get(name) ?? []) speller.words.push(speller.meet(node));
  }
  speller.finish();
  return speller.words;
}

/**
 * Whether two modules do the same, whatever their names, debug data and compiler versions. With the scope `functions`,
 * only the code and what it refers to counts. With `module`, so does the metadata that a driver reads.
 */
export function haveSameCode(left: CodeIn, right: CodeIn, scope: 'functions' | 'module'): boolean {
  const table = new Map<string, number>();
  const [leftWords, rightWords] = [spell(left, scope, table), spell(right, scope, table)];
  return leftWords.length === rightWords.length && leftWords.every((word, index) => word === rightWords[index]);
}
