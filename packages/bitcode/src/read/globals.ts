import type { Bitstream } from '../bitstream/reader';
import { comdatSelections, linkages, storageClasses, threadLocalModes, visibilities } from '../codes/globals';
import { variableStatesContent } from '../codes/records';
import type { Module } from '../model/module';
import { alignmentOf } from '../model/opcode';
import type { PointerType, Type } from '../model/type';
import type { Comdat, GlobalAlias, GlobalFunction, GlobalVariable } from '../model/value';

/** Reads the records that declare a module's globals. */
export class GlobalReader {
  readonly sections: string[] = [];

  constructor(
    private readonly stream: Bitstream,
    private readonly module: Module,
  ) {}

  /** The item that a field gives the index of, counted from 1 so that 0 means none. */
  private optionalItem<T>(items: T[], field: number, what: string): T | undefined {
    const index = this.stream.optional(field);
    return index === 0 ? undefined : this.stream.pick(items, index - 1, what);
  }

  private keyword(keywords: string[], field: number): string {
    return keywords[this.stream.optional(field)] ?? '';
  }

  private statedType(fieldCount: number): Type {
    this.stream.need(fieldCount);
    return this.stream.pick(this.module.types, this.stream.fields[0], 'type');
  }

  private expectPointer(type: Type): PointerType {
    return type.kind === 'pointer' ? type : this.stream.fail("a global's type is no pointer");
  }

  private alignment(field: number): number {
    const encoded = this.stream.fields[field];
    return encoded < 32 ? alignmentOf(encoded) : this.stream.fail('an alignment is too large');
  }

  comdat(): Comdat {
    this.stream.need(2);
    return { name: this.stream.text(2), selection: comdatSelections[this.stream.fields[0]] ?? 'any' };
  }

  variable(): GlobalVariable {
    const { stream, module } = this;
    const stated = this.statedType(6);
    const flags = stream.fields[1];
    return {
      kind: 'variable',
      name: '',
      type: flags & variableStatesContent ? module.typeTable.pointer(stated, flags >>> 2) : this.expectPointer(stated),
      linkage: linkages[stream.fields[3]] ?? '',
      visibility: this.keyword(visibilities, 6),
      storageClass: this.keyword(storageClasses, 10),
      threadLocal: this.keyword(threadLocalModes, 7),
      hasUnnamedAddress: stream.optional(8) !== 0,
      alignment: this.alignment(4),
      section: this.optionalItem(this.sections, 5, 'section'),
      comdat: this.optionalItem(module.comdats, 11, 'comdat'),
      isConstant: (flags & 1) === 1,
      isExternallyInitialized: stream.optional(9) !== 0,
      initializer: undefined,
    };
  }

  function(): GlobalFunction {
    const { stream, module } = this;
    const stated = this.statedType(8);
    const signature = stated.kind === 'pointer' ? stated.element : stated;
    if (signature.kind !== 'function') return stream.fail("a function's type is no signature");
    if (stream.optional(8) | stream.optional(10) | stream.optional(13) | stream.optional(14)) {
      stream.refuse('a function with a collector, a prologue, a prefix or a personality');
    }
    return {
      kind: 'function',
      name: '',
      type: module.typeTable.pointer(signature, 0),
      linkage: linkages[stream.fields[3]] ?? '',
      visibility: this.keyword(visibilities, 7),
      storageClass: this.keyword(storageClasses, 11),
      threadLocal: '',
      hasUnnamedAddress: stream.optional(9) !== 0,
      alignment: this.alignment(5),
      section: this.optionalItem(this.sections, 6, 'section'),
      comdat: this.optionalItem(module.comdats, 12, 'comdat'),
      signature,
      callingConvention: stream.fields[1],
      attributes: this.optionalItem(module.attributeLists, 4, 'attribute list'),
      bodyOffset: undefined,
    };
  }

  alias(): GlobalAlias {
    const { stream } = this;
    return {
      kind: 'alias',
      name: '',
      type: this.expectPointer(this.statedType(3)),
      linkage: linkages[stream.fields[2]] ?? '',
      visibility: this.keyword(visibilities, 3),
      storageClass: this.keyword(storageClasses, 4),
      threadLocal: this.keyword(threadLocalModes, 5),
      hasUnnamedAddress: stream.optional(6) !== 0,
      alignment: 0,
      section: undefined,
      comdat: undefined,
      initializer: undefined,
    };
  }
}
