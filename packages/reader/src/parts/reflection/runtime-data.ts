import {
  type Part,
  type RdatFunction,
  type RdatResource,
  RdatSection,
  type RdatSubobject,
  type RecordOf,
  type RuntimeData,
  rdatFunction,
  rdatNull,
  rdatResource,
  rdatSubobject,
  ShaderKind,
  SubobjectKind,
} from '@dxcontainer/format';
import { RecordTables } from './record-tables';
import { readNode } from './runtime-data-nodes';

function readSubobjectFields(
  tables: RecordTables,
  { kind, first, second, third, fourth }: RecordOf<typeof rdatSubobject>,
): Partial<RdatSubobject> {
  switch (kind) {
    case SubobjectKind.StateObjectConfig:
      return { flags: first };
    case SubobjectKind.GlobalRootSignature:
    case SubobjectKind.LocalRootSignature:
      return { rootSignature: tables.blob(first, second, 'root signature') };
    case SubobjectKind.SubobjectToExportsAssociation:
      return { subobject: tables.name(first), exports: tables.names(second) };
    case SubobjectKind.RaytracingShaderConfig:
      return { maxPayloadSize: first, maxAttributeSize: second };
    case SubobjectKind.RaytracingPipelineConfig:
      return { maxTraceRecursionDepth: first };
    case SubobjectKind.RaytracingPipelineConfig1:
      return { maxTraceRecursionDepth: first, flags: second };
    case SubobjectKind.HitGroup: {
      const [anyHit, closestHit, intersection] = [second, third, fourth].map((offset) => tables.name(offset));
      return { hitGroupType: first, anyHit, closestHit, intersection };
    }
    default:
      return {};
  }
}

function readFunction(
  tables: RecordTables,
  { stageRow = rdatNull, ...record }: RecordOf<typeof rdatFunction>,
  resources: RdatResource[],
): RdatFunction {
  const resourceAt = (row: number): RdatResource =>
    resources[row] ?? tables.fail('bad-index', `there is no row ${row} in a table of ${resources.length} resources`);
  return {
    ...record,
    name: tables.name(record.name),
    unmangledName: tables.name(record.unmangledName),
    resources: tables.list(record.resources).map(resourceAt),
    dependencies: tables.names(record.dependencies),
    node: record.shaderKind === ShaderKind.Node && stageRow !== rdatNull ? readNode(tables, stageRow) : undefined,
  };
}

/** Reads a library's RDAT part: its resources, exported functions, work graph nodes and subobjects. */
export function readRuntimeData(part: Part): RuntimeData {
  const tables = new RecordTables(part);
  const resources = tables
    .table(RdatSection.Resources, rdatResource)
    .map((record) => ({ ...record, name: tables.name(record.name) }));
  const functions = tables
    .table(RdatSection.Functions, rdatFunction, 1)
    .map((record) => readFunction(tables, record, resources));
  const subobjects = tables
    .table(RdatSection.Subobjects, rdatSubobject)
    .map((record) => ({ kind: record.kind, name: tables.name(record.name), ...readSubobjectFields(tables, record) }));
  return { resources, functions, subobjects };
}
