import { type StructType, type Type, withoutArrays } from '@dxcontainer/bitcode';
import { type FieldAnnotation, MatrixOrientation, type TypeAnnotations } from '@dxcontainer/dxil';
import { ResourceClass } from '@dxcontainer/format';
import type { Context } from '../context';
import { lanesOf, scalarBits } from '../ir/types';
import { bitsOf } from '../signatures/elements';
import { quoted, spell } from '../words';
import { type Complain, complainerOf } from './declarations';

const maxBytes = 65_536;
const rowBytes = 16;

/** The bytes from the start of a member to its end, where each element of an array or matrix starts a new row. */
function extentOf(context: Context, annotations: TypeAnnotations, type: Type, field: FieldAnnotation): number {
  const { base, dimensions } = withoutArrays(type);
  const bytesOf = (bits: number): number => (bits === 64 ? 8 : bits === 16 && !context.hasMinPrecision ? 2 : 4);
  let count = dimensions.reduce((product, length) => product * length, 1);
  let one = bytesOf(scalarBits(base)) * (lanesOf(base) || 1);
  if (base.kind === 'struct' && field.matrix !== undefined) {
    const { rows, columns, orientation } = field.matrix;
    const isRowMajor = orientation === MatrixOrientation.RowMajor;
    count *= isRowMajor ? rows : columns;
    one = (isRowMajor ? columns : rows) * bytesOf(bitsOf(field.elementType ?? 0));
  } else if (base.kind === 'struct') one = annotations.structs.get(base)?.size ?? 0;
  return count === 0 || one === 0 ? 0 : (count - 1) * Math.ceil(one / rowBytes) * rowBytes + one;
}

function checkMembers(
  context: Context,
  annotations: TypeAnnotations,
  struct: StructType,
  size: number,
  complain: Complain,
): void {
  const members = (annotations.structs.get(struct)?.fields ?? [])
    .map((field, index) => ({
      name: field.name === undefined ? `number ${index}` : quoted(field.name),
      offset: field.offset ?? 0,
      extent: extentOf(context, annotations, struct.elements[index], field),
      isArray: struct.elements[index].kind === 'array',
    }))
    .filter(({ extent }) => extent > 0)
    .sort((left, right) => left.offset - right.offset);
  let end = 0;
  for (const { name, offset, extent, isArray } of members) {
    const where = `has the member ${name} at byte ${offset}`;
    if (isArray && offset % rowBytes !== 0)
      complain('cbuffer-array-alignment', `${where}, but an array must start at a multiple of ${rowBytes}.`);
    if (offset < end) complain('cbuffer-member-overlap', `${where}, inside another that ends at byte ${end}.`);
    if (offset + extent > size)
      complain('cbuffer-member-overflow', `${where}, which needs a size of ${offset + extent} bytes, not ${size}.`);
    end = Math.max(end, offset + extent);
  }
}

/** Checks the size of each constant buffer, and its layout where the module has type annotations. */
export function checkConstantBuffers(context: Context, annotations: TypeAnnotations | undefined): void {
  for (const resource of context.dxil.resources) {
    const { resourceClass, size = 0 } = resource.type;
    if (resourceClass !== ResourceClass.CBuffer || resource.symbolType === undefined) continue;
    const complain = complainerOf(context, resource);
    const { base } = withoutArrays(resource.symbolType);
    if (base.kind !== 'struct')
      complain('cbuffer-type', `has the type ${spell(base)}, but a cbuffer must be a struct.`);
    else if (resource.count !== 1 && resource.symbolType === base)
      complain('cbuffer-type', `takes ${resource.count} registers, so its type must be an array.`);
    else if (size > maxBytes) complain('cbuffer-too-large', `has ${size} bytes. A cbuffer holds at most ${maxBytes}.`);
    else if (annotations !== undefined) checkMembers(context, annotations, base, size, complain);
  }
}
