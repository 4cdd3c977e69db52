import { ComponentType, noRegister, ShaderKind, type SignatureElement, SystemValue } from '@dxcontainer/format';
import type { SignatureRow } from '../parse/signature-row';
import type { Sm5Declarations } from '../read/declarations';
import { maskOf } from '../tokens/components';
import { GlobalFlag, OperandType } from '../tokens/enums';
import { nameToken } from '../tokens/fields';
import { type SignatureKind, signatureKindOf, specialSemanticOf, systemValueOfDeclared } from '../tokens/semantics';
import { pixelOutputs } from '../tokens/words';
import type { Port, ProgramSurvey } from './survey';

/** A row of a signature, wherever it came from. */
export type Row = Omit<SignatureRow, 'at' | 'line'>;

/** The name that FXC gives to a signature's part. */
export function signaturePartName(
  kind: SignatureKind,
  { globalFlags, shaderKind, majorVersion }: Sm5Declarations,
): string {
  if (globalFlags & GlobalFlag.enableMinimumPrecision)
    return { input: 'ISG1', output: 'OSG1', patchOrPrim: 'PSG1' }[kind];
  const hasStreams = shaderKind === ShaderKind.Geometry && majorVersion >= 5;
  return { input: 'ISGN', output: hasStreams ? 'OSG5' : 'OSGN', patchOrPrim: 'PCSG' }[kind];
}

const isWritten = (kind: SignatureKind, stage: number): boolean =>
  kind === 'output' || (kind === 'patchOrPrim' && stage === ShaderKind.Hull);

/** The element that FXC stores for a row of its table. */
export function elementOfRow(row: Row, kind: SignatureKind, stage: number): SignatureElement {
  const { name, index, stream, mask, register, componentType, minPrecision, used } = row;
  const goesByName =
    stage === ShaderKind.Pixel && kind === 'output' && pixelOutputs.get(name.toLowerCase()) === row.systemValue;
  const systemValue = goesByName ? SystemValue.Undefined : row.systemValue;
  const exclusiveMask = isWritten(kind, stage) ? 15 & ~used : used;
  return { name, index, stream, mask, register, systemValue, componentType, minPrecision, exclusiveMask };
}

/** The row that FXC prints for an element. */
export function rowOfElement(element: SignatureElement, kind: SignatureKind, stage: number): Row {
  const { name, index, stream = 0, mask, register, componentType, minPrecision = 0, exclusiveMask } = element;
  const isPixelOutput = stage === ShaderKind.Pixel && kind === 'output';
  const systemValue =
    element.systemValue || (isPixelOutput && pixelOutputs.get(name.toLowerCase())) || SystemValue.Undefined;
  const used = isWritten(kind, stage) ? mask & ~exclusiveMask : exclusiveMask;
  return { name, index, stream, mask, register, systemValue, componentType, minPrecision, used };
}

/** Where a declaration lies in the signatures. What a hull shader reads back of its own outputs lies in none. */
function placeOf(
  { declaration, stream, writesPatchConstants }: Port,
  stage: number,
): { kind?: SignatureKind } & Pick<Row, 'stream' | 'register' | 'mask'> {
  const [{ type, indices, components }] = declaration.operands;
  if (specialSemanticOf(type) !== undefined) return { kind: 'output', stream: 0, register: noRegister, mask: 1 };
  const readsBack = stage === ShaderKind.Hull && (type === OperandType.vocp || type === OperandType.vpc);
  const kind = readsBack ? undefined : signatureKindOf(type, writesPatchConstants);
  return {
    kind,
    stream: kind === 'output' ? stream : 0,
    register: indices.at(-1)?.value ?? 0,
    mask: maskOf(components),
  };
}

/** The rows with `used` widened to what the code declares, so that an edit need not keep that column up to date. */
export function markUsed(
  { declarations, ports, hasIndexRanges }: ProgramSurvey,
  kind: SignatureKind,
  rows: readonly Row[],
): Row[] {
  const stage = declarations.shaderKind;
  // In these two cases FXC declares inputs that it does not read.
  if (kind === 'input' && (hasIndexRanges || stage === ShaderKind.Geometry)) return [...rows];
  const declared = new Map<number, number>();
  for (const port of ports) {
    const { kind: portKind, stream, register, mask } = placeOf(port, stage);
    const key = 4 * register + stream;
    if (portKind === kind && register !== noRegister) declared.set(key, (declared.get(key) ?? 0) | mask);
  }
  return rows.map((row) => {
    const used = row.used | (row.mask & (declared.get(4 * row.register + row.stream) ?? 0));
    return used === row.used ? row : { ...row, used };
  });
}

const { Float32, UInt32 } = ComponentType;
const semantics: Readonly<Record<number, readonly [name: string, componentType: number] | undefined>> = {
  [SystemValue.Position]: ['SV_Position', Float32],
  [SystemValue.ClipDistance]: ['SV_ClipDistance', Float32],
  [SystemValue.CullDistance]: ['SV_CullDistance', Float32],
  [SystemValue.RenderTargetArrayIndex]: ['SV_RenderTargetArrayIndex', UInt32],
  [SystemValue.ViewPortArrayIndex]: ['SV_ViewportArrayIndex', UInt32],
  [SystemValue.VertexID]: ['SV_VertexID', UInt32],
  [SystemValue.PrimitiveID]: ['SV_PrimitiveID', UInt32],
  [SystemValue.InstanceID]: ['SV_InstanceID', UInt32],
  [SystemValue.IsFrontFace]: ['SV_IsFrontFace', UInt32],
  [SystemValue.SampleIndex]: ['SV_SampleIndex', UInt32],
  [SystemValue.FinalQuadEdgeTessfactor]: ['SV_TessFactor', Float32],
  [SystemValue.FinalTriEdgeTessfactor]: ['SV_TessFactor', Float32],
  [SystemValue.FinalLineDensityTessfactor]: ['SV_TessFactor', Float32],
  [SystemValue.FinalLineDetailTessfactor]: ['SV_TessFactor', Float32],
  [SystemValue.FinalQuadInsideTessfactor]: ['SV_InsideTessFactor', Float32],
  [SystemValue.FinalTriInsideTessfactor]: ['SV_InsideTessFactor', Float32],
};

/**
 * Rows for a listing that has no table of this signature. A system value gets its semantic, a pixel shader's output is
 * a float target, and any other register is a float TEXCOORD with the register's number.
 */
export function rowsOfDeclarations({ declarations, ports }: ProgramSurvey, kind: SignatureKind): Row[] {
  const stage = declarations.shaderKind;
  const rows = new Map<string, Row>();
  for (const port of ports) {
    const { kind: portKind, stream, register, mask } = placeOf(port, stage);
    if (portKind !== kind) continue;
    const {
      words,
      operands: [{ type, minPrecision }],
    } = port.declaration;
    const systemValue = systemValueOfDeclared(nameToken.systemValue.get(words[0] ?? 0));
    const isInteger = type === OperandType.oMask || type === OperandType.oStencilRef;
    const plainName =
      specialSemanticOf(type) ?? (stage === ShaderKind.Pixel && kind === 'output' ? 'SV_Target' : 'TEXCOORD');
    const [name, componentType] = semantics[systemValue] ?? [plainName, isInteger ? UInt32 : Float32];
    const key = `${stream} ${register} ${name}`;
    const used = mask | (rows.get(key)?.mask ?? 0);
    rows.set(key, { name, index: 0, stream, register, mask: used, used, systemValue, componentType, minPrecision });
  }
  const sorted = [...rows.values()].sort(
    (left, right) => left.stream - right.stream || left.register - right.register || left.mask - right.mask,
  );
  const counts = new Map<string, number>();
  for (const row of sorted) {
    const key = `${row.stream} ${row.name}`;
    row.index = row.name === 'TEXCOORD' || row.name === 'SV_Target' ? row.register : (counts.get(key) ?? 0);
    counts.set(key, row.index + 1);
  }
  return sorted;
}
