import { type StructType, type Type, withoutArrays } from '@dxcontainer/bitcode';
import { type FieldAnnotation, MatrixOrientation, type TypeAnnotations } from '@dxcontainer/dxil';
import { ResourceClass } from '@dxcontainer/format';
import { roundUp } from '@dxcontainer/format/bytes';
import type { Context } from '../context';
import { lanesOf, scalarBits } from '../ir/types';
import { bitsOf } from '../signatures/elements';
import { quoted, spell } from '../words';
import { type Complain, complainerOf } from './declarations';

const maxBytes = 65_536;
const rowBytes = 16;

/** Checks the layouts of the structs in constant buffers, each struct once. */
class Layouts {
  private readonly ends = new Map<StructType, number>();

  constructor(
    private readonly context: Context,
    private readonly annotations: TypeAnnotations,
  ) {}

  /** Checks the members of a struct, and returns the byte at which the last of them ends. */
  endOf(struct: StructType, complain: Complain): number {
    let end = this.ends.get(struct);
    if (end !== undefined) return end;
    const members = (this.annotations.structs.get(struct)?.fields ?? [])
      .map((field, index) => ({ field, index, offset: field.offset ?? 0 }))
      .sort((left, right) => left.offset - right.offset);
    end = 0;
    for (const { field, index, offset } of members) {
      const type = struct.elements[index];
      const extent = this.extentOf(type, field, complain);
      if (extent === 0) continue;
      const where = `has the member ${field.name === undefined ? `number ${index}` : quoted(field.name)} at byte ${offset}`;
      if (type.kind === 'array' && offset % rowBytes !== 0) {
        complain('cbuffer-array-alignment', `${where}, but an array must start at a multiple of ${rowBytes}.`);
      }
      if (offset < end) complain('cbuffer-member-overlap', `${where}, inside another that ends at byte ${end}.`);
      end = Math.max(end, offset + extent);
    }
    this.ends.set(struct, end);
    return end;
  }

  /** The bytes from the start of a member to its end, where each element of an array or matrix starts a new row. */
  private extentOf(type: Type, { matrix, elementType = 0 }: FieldAnnotation, complain: Complain): number {
    const { base, dimensions } = withoutArrays(type);
    const bytesOf = (bits: number): number => (bits === 64 ? 8 : bits === 16 && !this.context.hasMinPrecision ? 2 : 4);
    let count = dimensions.reduce((product, length) => product * length, 1);
    let one = bytesOf(scalarBits(base)) * (lanesOf(base) || 1);
    if (base.kind === 'struct' && matrix !== undefined) {
      const isRowMajor = matrix.orientation === MatrixOrientation.RowMajor;
      count *= isRowMajor ? matrix.rows : matrix.columns;
      one = (isRowMajor ? matrix.columns : matrix.rows) * bytesOf(bitsOf(elementType));
    } else if (base.kind === 'struct') one = this.endOf(base, complain);
    return count === 0 || one === 0 ? 0 : (count - 1) * roundUp(one, rowBytes) + one;
  }
}

/** Checks the size of each constant buffer, and its layout where the module has type annotations. */
export function checkConstantBuffers(context: Context, annotations: TypeAnnotations | undefined): void {
  const layouts = annotations && new Layouts(context, annotations);
  for (const resource of context.dxil.resources) {
    const { resourceClass, size = 0 } = resource.type;
    if (resourceClass !== ResourceClass.CBuffer || resource.symbolType === undefined) continue;
    const complain = complainerOf(context, resource);
    const { base } = withoutArrays(resource.symbolType);
    if (base.kind !== 'struct') {
      complain('cbuffer-type', `has the type ${spell(base)}, but a cbuffer must be a struct.`);
      continue;
    }
    if (resource.count !== 1 && resource.symbolType === base) {
      complain('cbuffer-type', `takes ${resource.count} registers, so its type must be an array.`);
    }
    if (size > maxBytes) complain('cbuffer-too-large', `has ${size} bytes. A cbuffer holds at most ${maxBytes}.`);
    const end = layouts?.endOf(base, complain) ?? 0;
    if (end > size) complain('cbuffer-member-overflow', `has a size of ${size} bytes, but its members need ${end}.`);
  }
}
