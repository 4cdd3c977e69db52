import { ResourceKind } from '@dxcontainer/format';
import type { IrType } from '@dxcontainer/ir-text';
import { ElementType } from './enums';
import { elementTypeOfIr, isTypedKind, type ResourceType } from './resource-type';
import { typedElement } from './scalars';

/** The scalar type that DXC's name for a resource class states: `class.Buffer<vector<unsigned int, 2> >`. */
function scalarInClassName(className: string, element: IrType): number {
  if (/<(vector<)?bool\b/.test(className)) return ElementType.I1;
  return elementTypeOfIr(element, !/<(vector<)?(unsigned |min16uint|uint)/.test(className));
}

/**
 * Completes the fields of a DXIL resource record with what only the type of its symbol says: the element, its real
 * width and sign, and whether a buffer appends or consumes. `symbol` is the type that the record's second operand has.
 */
export function describeDxilResource(record: ResourceType, symbol: IrType | undefined): ResourceType {
  let struct = symbol?.kind === 'pointer' ? symbol.element : symbol;
  while (struct?.kind === 'array') struct = struct.element;
  // From Shader Model 6.6 a library's symbol may be a bare handle, which says nothing.
  if (struct?.kind !== 'struct' || struct.name === 'dx.types.Handle') return record;
  const { kind, elementType = ElementType.Invalid } = record;
  if (kind === ResourceKind.CBuffer || kind === ResourceKind.TBuffer) {
    // A tbuffer's record has no size, but its members are plain all the same.
    return { ...record, element: struct, size: record.size ?? 0 };
  }
  const className = struct.name ?? '';
  const element = struct.elements.at(0);
  if (element === undefined) return record;
  const declared = scalarInClassName(className, element);
  if (kind === ResourceKind.StructuredBuffer) {
    const stack = /\.(Append|Consume)StructuredBuffer</.exec(className)?.[1].toLowerCase() as ResourceType['stack'];
    return { ...record, element, elementType: declared, stack };
  }
  if (!isTypedKind(kind)) return record;
  // The record gives the type that is stored, which for 64-bit elements and for bool is uint.
  const isStoredAsWords =
    elementType === ElementType.U32 && declared !== ElementType.I32 && declared !== ElementType.Invalid;
  if (isStoredAsWords) return { ...record, element, elementType: declared };
  return { ...record, element: declared === ElementType.Invalid ? typedElement(elementType, 1) : element };
}
