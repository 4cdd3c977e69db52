import { enumName, SemanticKind, ShaderKind } from '@dxcontainer/format';
import { ElementType } from '@dxcontainer/resource-types';
import type { Operand } from './operand';

/** An element of a signature as a module states it: one for a whole array or matrix. */
export interface DxilElement {
  /** The semantic. A system value has its usual spelling, whatever the source's was. */
  name: string;
  /** A value of `ElementType`. */
  elementType: number;
  /** A value of `SemanticKind`. */
  kind: number;
  /** The semantic index of each row. */
  indices: number[];
  /** A value of `InterpolationMode`. */
  interpolation: number;
  rows: number;
  cols: number;
  /** Whether the element has registers. Depth, for one, has none, and its start is then -1. */
  allocated: boolean;
  startRow: number;
  startCol: number;
  stream: number;
  /** The components that are indexed at run time. Bit 0 is the element's first, not the register's. */
  dynamicMask: number;
  /** The components that are read or written, counted likewise. Before validator 1.5 only STAT has them. */
  usageMask: number;
}

/** The three signatures of an entry point. */
export interface DxilSignatures {
  input: DxilElement[];
  output: DxilElement[];
  /** The patch constants of a hull or domain shader, or the primitive outputs of a mesh shader. */
  patchOrPrim: DxilElement[];
}

/** The signatures in the order of an entry point's record. */
export const signatureNames = ['input', 'output', 'patchOrPrim'] as const;

/** What each value in the last operand of an element is. */
export const ElementTag = { Stream: 0, DynamicMask: 2, UsageMask: 3 } as const;

function semanticName(kind: number, stated: string): string {
  const name = kind === SemanticKind.Arbitrary ? undefined : enumName(SemanticKind, kind);
  return name === undefined ? stated : `SV_${name.replace('ViewPort', 'Viewport')}`;
}

/** The system values that mean something only between the vertex shader and the rasteriser. */
const rasteriserKinds: number[] = [
  SemanticKind.Position,
  SemanticKind.RenderTargetArrayIndex,
  SemanticKind.ViewPortArrayIndex,
  SemanticKind.ClipDistance,
  SemanticKind.CullDistance,
];

/** Some system values may be passed on as plain data where the system gives them no meaning, and DXC reads them so. */
function isPlainData(kind: number, stage: number, signature: keyof DxilSignatures): boolean {
  if (stage > ShaderKind.Domain || (stage === ShaderKind.Pixel && signature === 'output')) return false;
  const isOutsideRasteriser = signature === 'patchOrPrim' || (stage === ShaderKind.Vertex && signature === 'input');
  return isOutsideRasteriser ? rasteriserKinds.includes(kind) : kind === SemanticKind.InstanceID;
}

function readElement(record: Operand, stage: number, signature: keyof DxilSignatures): DxilElement {
  const [, name, type, kindOperand, indexList, interpolation, rows, cols, row, column, extras] = record.fields(11);
  const statedKind = kindOperand.integer();
  const kind = isPlainData(statedKind, stage, signature) ? SemanticKind.Arbitrary : statedKind;
  const elementType = type.integer();
  const isPacked = elementType === ElementType.PackedS8x32 || elementType === ElementType.PackedU8x32;
  const indices = indexList.integers();
  const startRow = row.signed();
  const startCol = column.signed();
  const tags = extras.tags();
  return {
    name: semanticName(kind, name.string()),
    elementType: isPacked ? ElementType.U32 : elementType,
    kind,
    indices: indices.length === 0 && kind !== SemanticKind.Arbitrary ? [0] : indices,
    interpolation: interpolation.integer(),
    rows: rows.integer(),
    cols: cols.integer(),
    allocated: startRow !== -1 && startCol !== -1,
    startRow,
    startCol,
    stream: tags.get(ElementTag.Stream)?.integer() ?? 0,
    dynamicMask: tags.get(ElementTag.DynamicMask)?.integer() ?? 0,
    usageMask: tags.get(ElementTag.UsageMask)?.integer() ?? 0,
  };
}

/** Reads the signatures operand of an entry point. */
export function readSignatures(lists: Operand, stage: number): DxilSignatures {
  if (lists.isNull) return { input: [], output: [], patchOrPrim: [] };
  const fields = lists.fields(3);
  const [input, output, patchOrPrim] = signatureNames.map((signature, index) =>
    fields[index].items().map((record) => readElement(record, stage, signature)),
  );
  return { input, output, patchOrPrim };
}
