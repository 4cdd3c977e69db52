import { enforceLimit, expectBytes, expectObject } from '@dxcontainer/format';
import { Block } from '../codes/records';
import type { Exact } from '../model/exact';
import { type Abbreviation, bitcodeMagic } from './abbreviation';
import type { Origin } from './bit-reader';
import { type Bitstream, endOfBlock, openBitstream, startOfBlock } from './reader';
import { BitstreamWriter } from './writer';

/** A block: its kind, the width of the number that starts each of its entries, and those entries. */
export interface BitstreamBlock {
  kind: 'block';
  id: number;
  idWidth: number;
  entries: BitstreamEntry[];
}

/** A record. One whose fields no longer fit its abbreviation is written without it. */
export interface BitstreamRecord {
  kind: 'record';
  code: number;
  fields: Exact[];
  /** From 4 on, in the order of definition. 3 means none. */
  abbreviationId: number;
}

/** The definition of an abbreviation. */
export interface BitstreamDefinition {
  kind: 'definition';
  abbreviation: Abbreviation;
}

/** What a block holds. */
export type BitstreamEntry = BitstreamBlock | BitstreamRecord | BitstreamDefinition;

/** Bitcode as it was written, with no meaning given to any record. */
export interface BitstreamTree {
  blocks: BitstreamBlock[];
  /** Any padding after the last block. */
  trailer: Uint8Array;
}

function readBlock(stream: Bitstream, depth: number): BitstreamBlock {
  enforceLimit('nesting', depth, 'depth of blocks', stream.here());
  const id = stream.block;
  const entries: BitstreamEntry[] = [];
  const idWidth = stream.enterBlock();
  const onDefinition = (abbreviation: Abbreviation): void =>
    stream.add(entries, { kind: 'definition', abbreviation }, 'entries of a block');
  for (let code = stream.next(onDefinition); code !== endOfBlock; code = stream.next(onDefinition)) {
    if (code === startOfBlock) {
      stream.add(entries, readBlock(stream, depth + 1), 'entries of a block');
      continue;
    }
    const fields = Array.from({ length: stream.length }, (_, index) => stream.wide(index));
    stream.add(entries, { kind: 'record', code, fields, abbreviationId: stream.entryId }, 'entries of a block');
    if (id === Block.Info) stream.takeInfoRecord(code);
  }
  return { kind: 'block', id, idWidth, entries };
}

/**
 * Reads bitcode as a tree of blocks, records and abbreviations. `writeBitstream` gives back the same bytes for whatever
 * LLVM wrote. Use it to change a record and keep all else; `readIr` is the easier way to change what a module means.
 *
 * @example
 * const tree = readBitstream(bitcode);
 * const blockIds = tree.blocks[0].entries.flatMap((entry) => (entry.kind === 'block' ? entry.id : []));
 *
 * @throws `DxError` `not-bitcode`, `bitcode-truncated`, `bitcode-damaged` or `limit`.
 */
export function readBitstream(bitcode: Uint8Array, origin: Origin = {}): BitstreamTree {
  expectBytes(bitcode, 'bitcode');
  const stream = openBitstream({ bytes: bitcode, origin, abbreviations: new Map() });
  const blocks: BitstreamBlock[] = [];
  // The two lowest bits of a word say whether a block starts there.
  while ((bitcode[stream.position >> 3] & 3) === 1 && stream.next() === startOfBlock) blocks.push(readBlock(stream, 1));
  return { blocks, trailer: new Uint8Array(bitcode.subarray(stream.position >> 3)) };
}

function writeEntry(writer: BitstreamWriter, entry: BitstreamEntry): void {
  if (entry.kind === 'definition') writer.define(entry.abbreviation);
  else if (entry.kind === 'record') {
    for (const field of entry.fields) writer.addWide(field);
    writer.emit(entry.code, entry.abbreviationId);
  } else {
    writer.enterBlock(entry.id, entry.idWidth);
    for (const inner of entry.entries) writeEntry(writer, inner);
    writer.endBlock();
  }
}

/** The bytes of a tree that `readBitstream` gave. The length of each block is computed anew. */
export function writeBitstream(tree: BitstreamTree): Uint8Array {
  expectObject(tree, 'tree');
  const writer = new BitstreamWriter();
  writer.fixed(bitcodeMagic, 32);
  for (const block of tree.blocks) writeEntry(writer, block);
  const size = writer.align() + tree.trailer.length;
  for (const byte of tree.trailer) writer.fixed(byte, 8);
  return writer.toBytes().subarray(0, size);
}
