import { ResourceKind } from '@dxcontainer/format';
import type { IrType } from '@dxcontainer/ir-text';
import { ElementType } from './enums';
import { elementTypeOfIr, isTypedKind, type ResourceType } from './resource-type';
import { scalarOf, typedElement } from './scalars';

type Element = Pick<ResourceType, 'element' | 'elementType' | 'hlslElement'>;

/** What DXC's name for a resource class adds to its element: `class.Buffer<vector<unsigned int, 2> >`. */
function declaredElement(className: string, element: IrType): Element & { elementType: number } {
  const [, shape, scalar = '', rows, columns] =
    /^[^<]*<(vector<|matrix<)?([\w ]+)(?:, (\d+))?(?:, (\d+))?/.exec(className) ?? [];
  // A matrix that was not laid out for the host is still a struct around an array.
  const scalars = shape === 'matrix<' && element.kind === 'struct' ? (element.elements.at(0) ?? element) : element;
  const elementType =
    scalar === 'bool' ? ElementType.I1 : elementTypeOfIr(scalars, !/^(unsigned |min16uint|uint)/.test(scalar));
  const isMinPrecision = /^min1\d(float|u?int)$/.test(scalar);
  if (!isMinPrecision && shape !== 'matrix<') return { element, elementType };
  const name = isMinPrecision ? scalar : (scalarOf(elementType)?.hlsl ?? scalar);
  const lengths = shape === 'matrix<' ? `${rows}x${columns}` : shape === undefined ? '' : rows;
  return { element, elementType, hlslElement: name + lengths };
}

/** The fields that the type of a record's symbol adds to the record. */
function describeSymbol(record: ResourceType, symbol: IrType | undefined): Partial<ResourceType> {
  let struct = symbol?.kind === 'pointer' ? symbol.element : symbol;
  while (struct?.kind === 'array') struct = struct.element;
  // From Shader Model 6.6 a library's symbol may be a bare handle, which says nothing.
  if (struct?.kind !== 'struct' || struct.name === 'dx.types.Handle') return {};
  const { kind, elementType = ElementType.Invalid } = record;
  if (kind === ResourceKind.CBuffer || kind === ResourceKind.TBuffer) {
    // A tbuffer's record has no size, but its members are plain all the same.
    return { element: struct, size: record.size ?? 0 };
  }
  const element = struct.elements.at(0);
  if (element === undefined || !(isTypedKind(kind) || kind === ResourceKind.StructuredBuffer)) return {};
  // Many resources may share a class whose name is long, and its start says all that is needed.
  const className = struct.name?.slice(0, 200) ?? '';
  const declared = declaredElement(className, element);
  if (kind === ResourceKind.StructuredBuffer) {
    const stack = /\.(Append|Consume)StructuredBuffer</.exec(className)?.[1].toLowerCase() as ResourceType['stack'];
    return Object.assign(declared, { stack });
  }
  if (declared.elementType === ElementType.Invalid) return { element: typedElement(elementType, 1) };
  // The record gives the type that is stored, which for 64-bit elements and for bool is uint.
  const isStoredAsWords = elementType === ElementType.U32 && declared.elementType !== ElementType.I32;
  return isStoredAsWords ? declared : Object.assign(declared, { elementType });
}

/**
 * Completes the fields of a DXIL resource record with what only the type of its symbol says: the element, its real
 * width and sign, and whether a buffer appends or consumes. `symbol` is the type that the record's second operand has.
 */
export function describeDxilResource(record: ResourceType, symbol: IrType | undefined): ResourceType {
  return Object.assign({}, record, describeSymbol(record, symbol));
}
