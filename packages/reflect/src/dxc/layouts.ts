import { type StructType, type Type, withoutArrays } from '@dxcontainer/bitcode';
import {
  type Analysis,
  type DxilResource,
  type FieldAnnotation,
  hasShaderFlag,
  MatrixOrientation,
  readTypeAnnotations,
  ShaderFlag,
  type StructAnnotation,
} from '@dxcontainer/dxil';
import { enforceLimit } from '@dxcontainer/format';
import { hlslStructName, measureTypes } from '@dxcontainer/resource-types';
import { findConstantReads } from '../code/constant-reads';
import { arrayLayout, endOf, type LayoutBuilder, numericLayout, type Packing } from '../layout-builder';
import type { Layout, Member } from '../model/layout';
import { type ConstantRead, findReachedMembers, isIndexable } from '../usage';
import type { PartModule } from '../view';
import { isMatrixStruct, isResourceType, scalarShape } from './types';

/** The code that runs, for learning which members it reads. */
export interface RunningCode {
  analyse(): Analysis;
  /** Whether DXC's marks of the members in use were made from this very code. */
  areMarksTrue: boolean;
}

/** Lays out a module's buffers. Its LLVM types give their shapes, and its annotations the names, signs and offsets. */
export class ModuleLayouts {
  private readonly annotations: Map<StructType, StructAnnotation>;
  private readonly measure: ReturnType<typeof measureTypes>;
  private readonly hasNative16Bit: boolean;
  private reads: Map<DxilResource, ConstantRead[]> | undefined;

  constructor(
    private readonly source: PartModule,
    private readonly code?: RunningCode,
  ) {
    const { module, dxil } = source;
    this.annotations = readTypeAnnotations(module).structs;
    this.measure = measureTypes(module.dataLayout);
    this.hasNative16Bit = hasShaderFlag(dxil.shaderFlags, ShaderFlag.UseNativeLowPrecision);
  }

  /** The members of a constant or texture buffer. */
  bufferMembers(builder: LayoutBuilder, buffer: DxilResource): Member[] | undefined {
    const struct = this.describedStruct(buffer);
    if (struct === undefined) return undefined;
    // A buffer that is never read is not bound, so DXC need not mark its only member.
    const members = this.members(builder, struct, 'constant', 0, ({ used }) => struct.elements.length === 1 || used);
    const { code } = this;
    const isInDoubt = (member: Member): boolean => !member.used && (!code?.areMarksTrue || isIndexable(member));
    if (code === undefined || !members.some(isInDoubt)) {
      // DXC credits a read of `a[i - 1]` to the member before `a`, so an array without its mark may still be read.
      for (const member of members) member.used ??= isIndexable(member) ? undefined : false;
      return members;
    }
    this.reads ??= findConstantReads(code.analyse(), this.source.dxil);
    const reached = findReachedMembers(members, this.reads.get(buffer) ?? []);
    for (const member of members) member.used = reached.has(member);
    return members;
  }

  /** The element of a structured buffer, which is the one member of its class. */
  element(builder: LayoutBuilder, buffer: DxilResource): Layout | undefined {
    const struct = this.describedStruct(buffer);
    const field = struct && this.annotations.get(struct)?.fields.at(0);
    return struct && field && this.layout(builder, struct.elements[0], field, 'structured', 0);
  }

  private describedStruct({ symbolType }: DxilResource): StructType | undefined {
    const struct = symbolType && withoutArrays(symbolType).base;
    return struct?.kind === 'struct' && this.annotations.has(struct) ? struct : undefined;
  }

  private members(
    builder: LayoutBuilder,
    struct: StructType,
    packing: Packing,
    depth: number,
    isUsed?: (field: FieldAnnotation) => boolean | undefined,
  ): Member[] {
    enforceLimit('nesting', depth, 'nested structs', this.source.dxil.place);
    const members: Member[] = [];
    const natural = packing === 'structured' ? this.measure(struct).offsets : undefined;
    for (const [index, field] of (this.annotations.get(struct)?.fields ?? []).entries()) {
      const type = struct.elements[index];
      const offset = natural?.[index] ?? field.offset ?? 0;
      builder.spend(1);
      if (isResourceType(type)) continue;
      const first = members.length;
      if (field.bitFields === undefined) {
        const layout = this.layout(builder, type, field, packing, depth + 1);
        members.push(builder.member(field.name ?? '', offset, layout, depth));
      } else this.addBitFields(builder, members, type, field, offset, depth);
      if (isUsed !== undefined) for (const member of members.slice(first)) member.used = isUsed(field);
    }
    return members;
  }

  /** DXC states the integer, which has no name, and inside it the fields that share it. */
  private addBitFields(
    builder: LayoutBuilder,
    members: Member[],
    type: Type,
    integer: FieldAnnotation,
    offset: number,
    depth: number,
  ): void {
    let next = 0;
    for (const { name = '', elementType = integer.elementType, bitWidth = 0, ...field } of integer.bitFields ?? []) {
      const bitOffset = field.offset ?? next;
      next = bitOffset + bitWidth;
      const member = builder.member(
        name,
        offset,
        this.layout(builder, type, { elementType }, 'constant', depth + 1),
        depth,
      );
      // One without a name is padding.
      if (name !== '') members.push(Object.assign(member, { bitOffset, bitWidth }));
    }
  }

  private layout(builder: LayoutBuilder, type: Type, field: FieldAnnotation, packing: Packing, depth: number): Layout {
    const { base, dimensions } = withoutArrays(type);
    if (base.kind === 'struct' && !(field.matrix !== undefined && isMatrixStruct(base))) {
      const members = this.members(builder, base, packing, depth);
      const size = packing === 'constant' ? endOf(members) : this.measure(base).size;
      const name = base.name === undefined ? 'struct' : hlslStructName(base.name);
      return arrayLayout({ type: name, size, members }, dimensions, packing);
    }
    const length = base.kind === 'vector' ? base.length : 1;
    const { rows = 1, columns = field.vectorSize ?? length, orientation } = field.matrix ?? {};
    // A matrix is stored as an array of vectors, and a vector may be an array too. Those arrays are not the user's.
    let scalars = base.kind === 'struct' ? rows * columns : length;
    while (scalars < rows * columns && dimensions.length > 0) scalars *= dimensions.pop() ?? 1;
    const matrixOrder = field.matrix && (orientation === MatrixOrientation.RowMajor ? 'row' : 'column');
    const isVector = base.kind === 'vector' || field.vectorSize !== undefined;
    const { scalar, scalarSize } = scalarShape(field.elementType, base, this.hasNative16Bit);
    const shape = { scalar, scalarSize, rows, columns, isVector, matrixOrder } as const;
    return arrayLayout(numericLayout(shape, packing), dimensions, packing);
  }
}
