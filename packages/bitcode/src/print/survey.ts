import { DebugCode, debugLayout } from '../codes/debug-layouts';
import {
  type Attachment,
  attachmentsOf,
  type Body,
  constantOf,
  type DebugLocation,
  metadataOf,
  signatureOfCall,
} from '../model/body';
import type { Metadata, MetadataNode } from '../model/metadata';
import type { Module } from '../model/module';
import { valueOperandCount } from '../model/opcode';
import { type StructType, subtypesOf, type Type } from '../model/type';
import { type AttributeList, isGlobal, type Value } from '../model/value';
import { printAttributes } from './attributes';

/** Visits a node and what it leads to, each before its operands. `enter` says whether a node is new. Chains may be long. */
function walkNodes(root: MetadataNode, enter: (node: MetadataNode) => boolean, onValue?: (value: Value) => void): void {
  const pending: Metadata[] = [root];
  for (let item = pending.pop(); item !== undefined; item = pending.pop()) {
    if (item === null || typeof item === 'string' || item.kind === 'local') continue;
    if (item.kind !== 'node') onValue?.(item);
    else if (enter(item))
      for (let index = item.operands.length - 1; index >= 0; index--) pending.push(item.operands[index]);
  }
}

function isNew<T>(seen: Set<T>, item: T): boolean {
  return !seen.has(item) && seen.add(item) === seen;
}

/** Those arguments of a call that are metadata, as a debug intrinsic's are. */
function metadataArguments(body: Body, instruction: number): Metadata[] {
  const first = body.operandStarts[instruction] + 2;
  const { parameters } = signatureOfCall(body, instruction);
  const items: Metadata[] = [];
  for (let index = 0; index < parameters.length; index++) {
    if (parameters[index].kind === 'metadata') items.push(metadataOf(body, body.operands[first + index]));
  }
  return items;
}

/**
 * What a listing numbers or defines, in the order in which LLVM meets it: struct types, metadata nodes and groups of
 * attributes. The bitcode holds none of these orders.
 */
export class Survey {
  readonly structs: StructType[] = [];
  readonly nodeNumbers = new Map<MetadataNode, number>();
  /** By the text of a group. */
  readonly attributeGroups = new Map<string, number>();
  private readonly groupNumbers = new Map<AttributeList, number>();
  private readonly locationNodes = new Map<string, MetadataNode>();
  private readonly seenTypes: Uint8Array;
  private readonly seenForTypes = new Set<Value | MetadataNode>();
  /** By value number, the last body that used it, counted from 1. */
  private readonly lastUsers: number[];
  private bodyNumber = 0;
  private readonly hasMetadataType: boolean;
  /** By body, the number of each instruction's location. */
  readonly locationNumbers = new Map<Body, number[]>();

  constructor(module: Module, bodies: readonly (Body | undefined)[]) {
    this.seenTypes = new Uint8Array(module.types.length);
    this.lastUsers = new Array(module.values.length).fill(0);
    this.hasMetadataType = module.functions.some(({ signature }) =>
      signature.parameters.some(({ kind }) => kind === 'metadata'),
    );
    const named = [...module.namedMetadata.values()].flat();
    for (const global of [...module.variables, ...module.aliases]) {
      this.meetType(global.type);
      if (global.initializer !== undefined) this.meetTypesOfValue(global.initializer);
    }
    for (const node of named) this.numberNodes(node);
    for (const { attributes } of module.functions) if (attributes !== undefined) this.groupNumber(attributes);
    if (bodies.some((body) => body !== undefined && body.locations.length > 0)) this.indexLocations(module);
    for (const [index, { type }] of module.functions.entries()) {
      this.meetType(type);
      const body = bodies[index];
      if (body !== undefined) this.meetBody(body);
    }
    for (const node of named) this.meetTypesOfNode(node);
  }

  /** The number after `#` for the attributes of a function or a call, or -1 when it has none. */
  groupNumber(list: AttributeList): number {
    let number = this.groupNumbers.get(list);
    if (number === undefined) {
      const text = printAttributes(list.function, true);
      number = text === '' ? -1 : (this.attributeGroups.get(text) ?? this.attributeGroups.size);
      if (number !== -1) this.attributeGroups.set(text, number);
      this.groupNumbers.set(list, number);
    }
    return number;
  }

  private meetType(first: Type): void {
    const { seenTypes } = this;
    if (seenTypes[first.id]) return;
    seenTypes[first.id] = 1;
    const pending = [first];
    for (let type = pending.pop(); type !== undefined; type = pending.pop()) {
      if (type.kind === 'struct' && type.name !== undefined) this.structs.push(type);
      for (const inner of subtypesOf(type).toReversed()) {
        if (!seenTypes[inner.id]) pending.push(inner);
        seenTypes[inner.id] = 1;
      }
    }
  }

  private meetTypesOfValue(value: Value): void {
    if (value.kind === 'integer' || value.kind === 'float' || isGlobal(value)) return;
    this.meetType(value.type);
    if ((value.kind === 'aggregate' || value.kind === 'expression') && isNew(this.seenForTypes, value))
      for (const operand of value.operands) this.meetTypesOfValue(operand);
  }

  private meetTypesOfNode(root: MetadataNode): void {
    walkNodes(
      root,
      (node) => isNew(this.seenForTypes, node),
      (value) => this.meetTypesOfValue(value),
    );
  }

  private numberNodes(root: MetadataNode): number {
    const { nodeNumbers } = this;
    walkNodes(root, (node) => !nodeNumbers.has(node) && nodeNumbers.set(node, nodeNumbers.size) === nodeNumbers);
    return nodeNumbers.get(root) ?? 0;
  }

  /** A location is the same node as any other with its fields, unless that one is distinct. */
  private indexLocations(module: Module): void {
    for (const node of module.metadata) {
      if (
        typeof node !== 'object' ||
        node?.kind !== 'node' ||
        node.isDistinct ||
        node.debug?.layout.name !== 'DILocation'
      )
        continue;
      const [scope, inlinedAt] = node.operands as (MetadataNode | null)[];
      this.locationNodes.set(`${node.debug.numbers[1]} ${node.debug.numbers[2]} ${scope?.id} ${inlinedAt?.id}`, node);
    }
  }

  private nodeOfLocation({ line, column, scope, inlinedAt }: DebugLocation): MetadataNode {
    const key = `${line} ${column} ${scope.id} ${inlinedAt?.id}`;
    let node = this.locationNodes.get(key);
    if (node === undefined) {
      const layout = debugLayout(DebugCode.Location);
      const debug = layout && { layout, numbers: [0, line, column] };
      node = { kind: 'node', id: -1, isDistinct: false, operands: [scope, inlinedAt], debug };
      this.locationNodes.set(key, node);
    }
    return node;
  }

  private meetBody(body: Body): void {
    const locationNumbers: number[] = [];
    const firstResult = body.module.values.length + body.function.signature.parameters.length + body.constants.length;
    while (this.lastUsers.length < firstResult) this.lastUsers.push(0);
    this.bodyNumber++;
    this.locationNumbers.set(body, locationNumbers);
    for (const { node } of body.functionAttachments) this.numberNodes(node);
    for (let instruction = 0; instruction < body.opcodes.length; instruction++) {
      this.meetInstruction(body, instruction, firstResult);
      if (instruction < body.locations.length)
        locationNumbers.push(this.numberLocation(body, instruction, locationNumbers));
      const attachments = attachmentsOf(body, instruction);
      if (attachments !== undefined) this.meetAttachments(attachments);
    }
  }

  private meetInstruction(body: Body, instruction: number, firstResult: number): void {
    const { module, operands, operandStarts } = body;
    const opcode = body.opcodes[instruction];
    // These take only integers and blocks.
    if (opcode === 'br' || opcode === 'switch') return;
    const start = operandStarts[instruction];
    const result = body.results[instruction];
    if (result !== -1) {
      const type = body.localTypes[result - module.values.length];
      if (this.seenTypes[type.id] === 0) this.meetType(type);
    }
    const isCall = opcode === 'call';
    if (isCall && operands[start] !== 0) this.groupNumber(module.attributeLists[operands[start] - 1]);
    if (isCall && this.hasMetadataType) {
      const metadata = metadataArguments(body, instruction);
      this.meetMetadataArguments(metadata);
      if (metadata.length > 0) return;
    }
    const end = start + valueOperandCount(opcode, operandStarts[instruction + 1] - start);
    for (let at = isCall ? start + 1 : start; at < end; at += opcode === 'phi' ? 2 : 1) {
      const value = operands[at];
      // Each constant is looked at once in a body.
      if (value < firstResult && this.lastUsers[value] !== this.bodyNumber) this.meetOperand(body, value);
    }
  }

  private meetOperand(body: Body, value: number): void {
    this.lastUsers[value] = this.bodyNumber;
    const constant = constantOf(body, value);
    if (constant !== undefined) this.meetTypesOfValue(constant);
  }

  private numberLocation({ locations }: Body, instruction: number, earlier: readonly number[]): number {
    const location = locations[instruction];
    if (location === undefined) return -1;
    if (instruction > 0 && location === locations[instruction - 1]) return earlier[instruction - 1];
    return this.numberNodes(this.nodeOfLocation(location));
  }

  private meetAttachments(attachments: readonly Attachment[]): void {
    for (const { node } of attachments) {
      this.meetTypesOfNode(node);
      this.numberNodes(node);
    }
  }

  private meetMetadataArguments(items: Metadata[]): void {
    for (const item of items) {
      if (item === null || typeof item === 'string' || item.kind === 'local') continue;
      if (item.kind !== 'node') this.meetTypesOfValue(item);
      else {
        this.meetTypesOfNode(item);
        this.numberNodes(item);
      }
    }
  }
}
