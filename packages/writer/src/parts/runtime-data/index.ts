import {
  DxError,
  expectObject,
  type RdatFunction,
  type RdatResource,
  RdatSection,
  type RdatSubobject,
  type RuntimeData,
  rdatFunction,
  rdatNull,
  rdatResource,
  rdatSubobject,
  SubobjectKind,
} from '@dxcontainer/format';
import { writeNode } from './nodes';
import { writeStage } from './stages';
import { TableWriter } from './tables';

/** The words of a subobject's union. Those that its kind does not use are zero. */
function subobjectWords(tables: TableWriter, subobject: RdatSubobject): (number | undefined)[] {
  const name = (text = ''): number => tables.name(text);
  switch (subobject.kind) {
    case SubobjectKind.StateObjectConfig:
      return [subobject.flags];
    case SubobjectKind.GlobalRootSignature:
    case SubobjectKind.LocalRootSignature: {
      const bytes = subobject.rootSignature?.data ?? new Uint8Array();
      return [tables.blob(bytes), bytes.length];
    }
    case SubobjectKind.SubobjectToExportsAssociation:
      return [name(subobject.subobject), tables.list((subobject.exports ?? []).map((each) => name(each)))];
    case SubobjectKind.RaytracingShaderConfig:
      return [subobject.maxPayloadSize, subobject.maxAttributeSize];
    case SubobjectKind.RaytracingPipelineConfig:
      return [subobject.maxTraceRecursionDepth];
    case SubobjectKind.RaytracingPipelineConfig1:
      return [subobject.maxTraceRecursionDepth, subobject.flags];
    case SubobjectKind.HitGroup:
      return [subobject.hitGroupType, name(subobject.anyHit), name(subobject.closestHit), name(subobject.intersection)];
    default:
      throw new DxError('value-range', `the subobject "${subobject.name}" has the unknown kind ${subobject.kind}`);
  }
}

function writeFunction(
  tables: TableWriter,
  each: RdatFunction,
  rows: Map<RdatResource, number>,
  version: number,
): void {
  const { node, stage, ...fields } = each;
  const rowOf = (resource: RdatResource): number => {
    const row = rows.get(resource);
    if (row !== undefined) return row;
    throw new DxError(
      'value-range',
      `${each.unmangledName} uses "${resource.name}", which is no object of \`resources\``,
    );
  };
  const listOf = (items: number[]): number => (items.length === 0 ? rdatNull : tables.list(items));
  const record = {
    ...fields,
    name: tables.name(each.name),
    unmangledName: tables.name(each.unmangledName),
    resources: listOf(each.resources.map(rowOf)),
    dependencies: listOf(each.dependencies.map((name) => tables.name(name))),
    stageRow: node ? writeNode(tables, node) : stage ? writeStage(tables, each.shaderKind, stage) : rdatNull,
  };
  tables.row(RdatSection.Functions, rdatFunction, record, version);
}

/**
 * Writes a library's RDAT part, laid out as DXC does. Function records take the longer form of validator 1.8 when any
 * function has `shaderFlags`, as `readRuntimeData` gives them. `dependencyOrder` is the order in which the module
 * declares the functions that others must supply: DXC stores their names in it, and its validator compares bytes.
 *
 * @example
 * const data = readRuntimeData(findPart(container, 'RDAT'));
 * const bytes = writeRuntimeData({ ...data, subobjects: [] });
 *
 * @throws DxError `value-range` for a value that its field cannot hold.
 */
export function writeRuntimeData(data: RuntimeData, dependencyOrder: readonly string[] = []): Uint8Array {
  expectObject(data, 'data');
  const { resources, functions, subobjects } = data;
  const tables = new TableWriter();
  const rows = new Map<RdatResource, number>();
  for (const resource of resources)
    rows.set(
      resource,
      tables.row(RdatSection.Resources, rdatResource, { ...resource, name: tables.name(resource.name) }),
    );
  for (const name of [...dependencyOrder, ...functions.flatMap(({ dependencies }) => dependencies)]) tables.name(name);
  const version = functions.some(({ shaderFlags, node }) => shaderFlags !== undefined || node !== undefined) ? 1 : 0;
  for (const each of functions) writeFunction(tables, each, rows, version);
  for (const subobject of subobjects) {
    const name = tables.name(subobject.name);
    const [first, second, third, fourth] = subobjectWords(tables, subobject);
    tables.row(RdatSection.Subobjects, rdatSubobject, { kind: subobject.kind, name, first, second, third, fourth });
  }
  return tables.finish();
}
