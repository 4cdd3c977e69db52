import { expectBytes, printable, wordAt } from '@dxcontainer/format';
import { hasMagic } from '@dxcontainer/format/bytes';
import type { Origin } from '../bitstream/bit-reader';
import { type Bitstream, endOfBlock, openBitstream, startOfBlock } from '../bitstream/reader';
import { Block, ModuleCode } from '../codes/records';
import type { Module } from '../model/module';
import { TypeTable } from '../model/type-table';
import type { Global, GlobalAlias, GlobalFunction, GlobalVariable } from '../model/value';
import { type AttributeGroups, readAttributeGroups, readAttributeLists } from './attributes';
import { readConstants } from './constants';
import { GlobalReader } from './globals';
import { readMetadata } from './metadata';
import { readTypes } from './types';

function refuseNewer(stream: Bitstream, writer: string): never {
  return stream.fail(`the bitcode comes from ${writer}, and DXIL is the bitcode of LLVM 3.7`, 'bitcode-newer');
}

function readGlobalNames(stream: Bitstream, module: Module): void {
  stream.enterBlock();
  while (stream.nextRecord() !== endOfBlock) {
    stream.need(1);
    const value = stream.pick(module.values, stream.fields[0], 'value');
    if (!('name' in value)) stream.fail('a constant is given a name');
    value.name = stream.text(1);
  }
}

function readModuleBlock(stream: Bitstream, module: Module): void {
  const groups: AttributeGroups = new Map();
  const globals = new GlobalReader(stream, module);
  const initializers = new Map<GlobalVariable | GlobalAlias, number>();
  /** Bodies come in the order of these. */
  const defined: GlobalFunction[] = [];
  let bodies = 0;

  const add = <T extends Global>(list: T[], global: T): T => {
    list.push(global);
    stream.add(module.values, global, 'globals');
    return global;
  };
  const readBlock = (): void => {
    if (stream.block === Block.Info) stream.readBlockInfo();
    else if (stream.block === Block.AttributeGroups) readAttributeGroups(stream, groups);
    else if (stream.block === Block.AttributeLists) readAttributeLists(stream, groups, module.attributeLists);
    else if (stream.block === Block.Types) readTypes(stream, module.typeTable);
    else if (stream.block === Block.Constants) readConstants(stream, module, module.values, (id) => module.values[id]);
    else if (stream.block === Block.Metadata) readMetadata(stream, module, module.metadata);
    else if (stream.block === Block.Symbols) readGlobalNames(stream, module);
    else {
      if (stream.block === Block.Function) {
        stream.pick(defined, bodies++, 'function for body').bodyOffset = stream.position;
      }
      stream.skipBlock();
    }
  };
  const readRecord = (code: number): void => {
    if (code === ModuleCode.Function) {
      const added = add(module.functions, globals.function());
      if (stream.fields[2] === 0) defined.push(added);
    } else if (code === ModuleCode.Variable) {
      const added = add(module.variables, globals.variable());
      if (stream.fields[2] !== 0) initializers.set(added, stream.fields[2] - 1);
    } else if (code === ModuleCode.Alias) initializers.set(add(module.aliases, globals.alias()), stream.fields[1]);
    else if (code === ModuleCode.Triple) module.triple = stream.text();
    else if (code === ModuleCode.DataLayout) module.dataLayout = stream.text();
    else if (code === ModuleCode.Section) stream.add(globals.sections, stream.text(), 'sections');
    else if (code === ModuleCode.Comdat) stream.add(module.comdats, globals.comdat(), 'comdats');
    else if (code === ModuleCode.Assembly) stream.refuse('inline assembly');
    else if (code === ModuleCode.Version && stream.optional(0) !== 1) {
      if (stream.optional(0) > 1) refuseNewer(stream, 'a newer LLVM');
      stream.refuse('the bitcode of an LLVM before 3.3');
    }
  };

  stream.enterBlock();
  for (let code = stream.next(); code !== endOfBlock; code = stream.next()) {
    if (code === startOfBlock) readBlock();
    else readRecord(code);
  }
  if (bodies < defined.length) stream.fail(`the module defines ${defined.length} functions, but has ${bodies} bodies`);
  for (const [global, id] of initializers) global.initializer = stream.pick(module.values, id, 'value');
}

/** Bitcode may lie inside a header that gives its offset and size. */
function unwrap(bytes: Uint8Array, origin: Origin): { bytes: Uint8Array; origin: Origin } {
  if (!hasMagic(bytes, '\xde\xc0\x17\x0b')) return { bytes, origin };
  const start = wordAt(bytes, 8);
  const offset = origin.offset === undefined ? undefined : origin.offset + start;
  return { bytes: bytes.subarray(start, start + wordAt(bytes, 12)), origin: { ...origin, offset } };
}

/**
 * Reads a module, and passes over the bodies of its functions at no cost. The module keeps a view of `bitcode`.
 * `origin` says where the bitcode lies in its file, for the places of errors.
 *
 * @example
 * const module = readModule(bitcode);
 * const defined = module.functions.filter(({ bodyOffset }) => bodyOffset !== undefined);
 *
 * @throws `DxError` `not-bitcode`, `limit`, or a code that starts with `bitcode-`.
 */
export function readModule(bitcode: Uint8Array, origin: Origin = {}): Module {
  expectBytes(bitcode, 'bitcode');
  const inner = unwrap(bitcode, origin);
  const source = {
    bytes: inner.bytes,
    origin: inner.origin,
    abbreviations: new Map(),
    kindsOffset: undefined,
    kinds: undefined,
  };
  const stream = openBitstream(source);
  const typeTable = new TypeTable();
  const module: Module = {
    triple: '',
    dataLayout: '',
    types: typeTable.all,
    typeTable,
    values: [],
    variables: [],
    functions: [],
    aliases: [],
    comdats: [],
    attributeLists: [],
    metadata: [],
    namedMetadata: new Map(),
    source,
  };
  for (;;) {
    if (stream.position >= 8 * source.bytes.length) stream.fail('the bitcode holds no module', 'bitcode-truncated');
    if (stream.next() !== startOfBlock) stream.fail('the bitcode does not start with a block');
    if (stream.block === Block.Module) break;
    if (stream.block === Block.Identification) {
      stream.enterBlock();
      const writer = stream.nextRecord() === endOfBlock ? '' : ` (${printable(stream.text().slice(0, 80))})`;
      refuseNewer(stream, `a newer LLVM${writer}`);
    }
    if (stream.block === Block.Info) stream.readBlockInfo();
    else stream.skipBlock();
  }
  readModuleBlock(stream, module);
  return module;
}
