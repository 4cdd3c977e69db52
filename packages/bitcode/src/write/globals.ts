import { DxError } from '@dxcontainer/format';
import { bytesOfName, printName, printString } from '@dxcontainer/ir-text';
import type { BitstreamWriter } from '../bitstream/writer';
import { comdatSelections, linkageNumber, storageClasses, threadLocalModes, visibilities } from '../codes/globals';
import { Block, ModuleCode, SubjectCode, variableStatesContent } from '../codes/records';
import { encodeAlignment } from '../model/opcode';
import type { Comdat, Global, GlobalAlias, GlobalFunction, GlobalVariable } from '../model/value';
import { startBlock, variableAbbreviation } from './abbreviations';
import type { Numbering } from './numbering';
import { globalsOf } from './values';

/** Numbers the different items from 1. */
function numbered<T>(items: (T | undefined)[]): Map<T | undefined, number> {
  return new Map([...new Set([undefined, ...items])].map((item, number) => [item, number]));
}

/** The fields that every kind of global has, as numbers. */
function keywordsOf(global: Global): Record<'linkage' | 'visibility' | 'storage' | 'threadLocal' | 'unnamed', number> {
  const known = (word: string, number: number): number => {
    if (number !== -1) return number;
    throw new DxError('ir-invalid', `@${printName(global.name)} has the unknown keyword ${printString(word)}`);
  };
  return {
    linkage: known(global.linkage, linkageNumber(global.linkage)),
    visibility: known(global.visibility, visibilities.indexOf(global.visibility)),
    storage: known(global.storageClass, storageClasses.indexOf(global.storageClass)),
    threadLocal: known(global.threadLocal, threadLocalModes.indexOf(global.threadLocal)),
    unnamed: Number(global.hasUnnamedAddress),
  };
}

/** Writes the records that declare a module's globals. */
export class GlobalWriter {
  private readonly globals: Global[];
  private readonly sections: Map<string | undefined, number>;
  private readonly comdats: Map<Comdat | undefined, number>;

  constructor(
    private readonly writer: BitstreamWriter,
    private readonly numbering: Numbering,
  ) {
    this.globals = globalsOf(numbering.ir);
    this.sections = numbered(this.globals.map(({ section }) => section));
    this.comdats = numbered(this.globals.map(({ comdat }) => comdat));
  }

  writeDeclarations(): void {
    const { writer } = this;
    const { ir, types } = this.numbering;
    for (const comdat of this.comdats.keys()) {
      if (comdat === undefined) continue;
      writer.add(comdatSelections.lastIndexOf(comdat.selection));
      writer.add(bytesOfName(comdat.name).length);
      this.text(ModuleCode.Comdat, comdat.name);
    }
    if (ir.triple !== '') this.text(ModuleCode.Triple, ir.triple);
    if (ir.dataLayout !== '') this.text(ModuleCode.DataLayout, ir.dataLayout);
    for (const section of this.sections.keys()) if (section !== undefined) this.text(ModuleCode.Section, section);
    if (ir.variables.length > 0) {
      const highest = (field: (variable: GlobalVariable) => number): number =>
        ir.variables.reduce((most, variable) => Math.max(most, field(variable)), 0);
      const type = highest((variable) => types.of(variable.type.element));
      writer.define(
        variableAbbreviation(type, encodeAlignment(highest(({ alignment }) => alignment)), this.sections.size - 1),
      );
    }
    for (const variable of ir.variables) this.variable(variable);
    for (const target of ir.functions) this.function(target);
    for (const alias of ir.aliases) this.alias(alias);
  }

  writeNames(): void {
    const { writer } = this;
    const names = new Set<string>();
    startBlock(writer, Block.Symbols);
    for (const [number, { name }] of this.globals.entries()) {
      if (name === '') continue;
      if (names.has(name)) throw new DxError('ir-invalid', `two globals have the name @${printName(name)}`);
      names.add(name);
      writer.add(number);
      this.text(SubjectCode.Value, name);
    }
    writer.endBlock();
  }

  private text(code: number, text: string): void {
    this.writer.addText(text);
    this.writer.emit(code);
  }

  private variable(variable: GlobalVariable): void {
    const { types, values } = this.numbering;
    const { type, initializer } = variable;
    const { linkage, visibility, storage, threadLocal, unnamed } = keywordsOf(variable);
    const comdat = this.comdats.get(variable.comdat) ?? 0;
    const rare = [visibility, threadLocal, unnamed, Number(variable.isExternallyInitialized), storage, comdat];
    this.writer.record(
      ModuleCode.Variable,
      types.of(type.element),
      (type.addressSpace << 2) | variableStatesContent | Number(variable.isConstant),
      initializer === undefined ? 0 : values.of(initializer) + 1,
      linkage,
      encodeAlignment(variable.alignment),
      this.sections.get(variable.section) ?? 0,
      ...(rare.some((field) => field !== 0) ? rare : []),
    );
  }

  private function(target: GlobalFunction): void {
    const { ir, types, attributes } = this.numbering;
    const { linkage, visibility, storage, unnamed } = keywordsOf(target);
    const [collector, prologue, prefix, personality] = [0, 0, 0, 0];
    this.writer.record(
      ModuleCode.Function,
      types.of(target.signature),
      target.callingConvention,
      ir.bodies.has(target) ? 0 : 1,
      linkage,
      attributes.of(target.attributes),
      encodeAlignment(target.alignment),
      this.sections.get(target.section) ?? 0,
      visibility,
      collector,
      unnamed,
      prologue,
      storage,
      this.comdats.get(target.comdat) ?? 0,
      prefix,
      personality,
    );
  }

  private alias(alias: GlobalAlias): void {
    const { types, values } = this.numbering;
    const { linkage, visibility, storage, threadLocal, unnamed } = keywordsOf(alias);
    const target = values.of(alias.initializer ?? alias);
    this.writer.record(
      ModuleCode.Alias,
      types.of(alias.type),
      target,
      linkage,
      visibility,
      storage,
      threadLocal,
      unnamed,
    );
  }
}
