import { expectObject } from '@dxcontainer/format';
import { Bitstream, endOfBlock, startOfBlock } from '../bitstream/reader';
import { Block, BodyCode, SubjectCode } from '../codes/records';
import { type Attachment, type Body, constantOf, type DebugLocation, metadataOf } from '../model/body';
import type { Module } from '../model/module';
import type { GlobalFunction } from '../model/value';
import { readConstants } from './constants';
import { InstructionReader } from './instructions';
import { expectNode, metadataKindsOf, readMetadata } from './metadata';

const noNumbers = /* @__PURE__ */ new Int32Array(0);

function emptyBody(module: Module, target: GlobalFunction): Body {
  return {
    module,
    function: target,
    opcodes: [],
    details: noNumbers,
    results: noNumbers,
    operandStarts: noNumbers,
    operands: noNumbers,
    bitOffsets: noNumbers,
    blockStarts: [0],
    localTypes: target.signature.parameters.slice(),
    constants: [],
    metadata: [],
    locations: [],
    attachments: [],
    functionAttachments: [],
    valueNames: new Map(),
    blockNames: new Map(),
    blockUseOrders: new Map(),
  };
}

function readNames(stream: Bitstream, body: Body): void {
  stream.enterBlock();
  for (let code = stream.nextRecord(); code !== endOfBlock; code = stream.nextRecord()) {
    stream.need(1);
    (code === SubjectCode.Block ? body.blockNames : body.valueNames).set(stream.fields[0], stream.text(1));
  }
}

function readAttachments(stream: Bitstream, body: Body): void {
  const kinds = metadataKindsOf(body.module);
  if (body.attachments.length === 0) body.attachments = new Array(body.opcodes.length).fill(undefined);
  stream.enterBlock();
  while (stream.nextRecord() !== endOfBlock) {
    // Pairs of kind and node, after the instruction when their count is odd.
    const { fields, length } = stream;
    const attachments: Attachment[] = [];
    for (let field = length & 1; field < length; field += 2) {
      const kind = fields[field];
      if (!kinds.has(kind)) stream.fail(`there is no kind of metadata ${kind}`);
      attachments.push({ kind, node: expectNode(stream, metadataOf(body, fields[field + 1])) });
    }
    if (attachments.length > 1) attachments.sort((left, right) => left.kind - right.kind);
    if (length & 1) {
      stream.pick(body.opcodes, fields[0], 'instruction');
      body.attachments[fields[0]] = attachments;
    } else body.functionAttachments = attachments;
  }
}

function readUseOrders(stream: Bitstream, body: Body): void {
  stream.enterBlock();
  for (let code = stream.nextRecord(); code !== endOfBlock; code = stream.nextRecord()) {
    if (code !== SubjectCode.Block) continue;
    stream.need(1);
    const last = stream.length - 1;
    body.blockUseOrders.set(stream.fields[last], Array.from(stream.fields.subarray(0, last)));
  }
}

function readLocalConstants(stream: Bitstream, body: Body): void {
  const { constants, localTypes } = body;
  if (body.opcodes.length > 0) stream.fail('constants come after instructions');
  const known = constants.length;
  readConstants(stream, body.module, constants, (id) => constantOf(body, id));
  for (let index = known; index < constants.length; index++) localTypes.push(constants[index].type);
}

function readNestedBlock(stream: Bitstream, body: Body): void {
  if (stream.block === Block.Constants) readLocalConstants(stream, body);
  else if (stream.block === Block.Metadata) readMetadata(stream, body.module, body.metadata);
  else if (stream.block === Block.Symbols) readNames(stream, body);
  else if (stream.block === Block.Attachments) readAttachments(stream, body);
  else if (stream.block === Block.UseLists) readUseOrders(stream, body);
  else stream.skipBlock();
}

function readLocation(stream: Bitstream, body: Body): DebugLocation | undefined {
  stream.need(4);
  const { fields } = stream;
  if (fields[2] === 0) return undefined;
  const scope = expectNode(stream, metadataOf(body, fields[2] - 1));
  const inlinedAt = fields[3] === 0 ? null : expectNode(stream, metadataOf(body, fields[3] - 1));
  return { line: fields[0], column: fields[1], scope, inlinedAt };
}

function checkComplete(stream: Bitstream, body: Body, { blockCount, highestValue }: InstructionReader): void {
  if (body.blockStarts.pop() !== body.opcodes.length) stream.fail('the last basic block has no end');
  if (body.blockStarts.length !== blockCount || blockCount === 0) {
    stream.fail(`the function declares ${blockCount} basic blocks, and has ${body.blockStarts.length}`);
  }
  let highest = highestValue;
  for (const item of body.metadata) {
    if (typeof item === 'object' && item?.kind === 'local') highest = Math.max(highest, item.id);
  }
  if (highest >= body.module.values.length + body.localTypes.length) stream.fail(`there is no value ${highest}`);
}

/** Returns the bit after the last instruction. */
function readRecords(stream: Bitstream, body: Body, instructions: InstructionReader): number {
  const { opcodes, locations } = body;
  let location: DebugLocation | undefined;
  let end = 0;
  for (let code = stream.next(); code !== endOfBlock; code = stream.next()) {
    if (code === startOfBlock) readNestedBlock(stream, body);
    else if (code === BodyCode.Location || code === BodyCode.SameLocation) {
      if (opcodes.length === 0) stream.fail('a source location follows no instruction');
      if (code === BodyCode.Location) location = readLocation(stream, body);
      while (locations.length < opcodes.length) locations.push(undefined);
      locations[opcodes.length - 1] = location;
    } else if (code === BodyCode.BlockCount) {
      if (opcodes.length > 0) stream.fail('basic blocks are declared after instructions');
      instructions.blockCount = stream.optional(0);
    } else {
      instructions.read(code);
      end = stream.position;
    }
  }
  return end;
}

/**
 * Decodes the instructions of a function, or returns undefined for a declaration. Each call decodes them anew.
 *
 * @example
 * const calls = module.functions.flatMap((target) => readBody(module, target) ?? []).flatMap(callsIn);
 *
 * @throws `DxError` `limit`, or a code that starts with `bitcode-`.
 */
export function readBody(module: Module, target: GlobalFunction): Body | undefined {
  expectObject(module, 'module');
  expectObject(target, 'target');
  if (target.bodyOffset === undefined) return undefined;
  const body = emptyBody(module, target);
  const stream = new Bitstream(module.source, target.bodyOffset);
  const instructions = new InstructionReader(stream, body);
  stream.enterBlock(Block.Function);
  instructions.complete(readRecords(stream, body, instructions));
  checkComplete(stream, body, instructions);
  return body;
}
