import type { NodeId, RdatNode, RdatNodeIO } from '@dxcontainer/format';
import type { Operand } from './operand';

/** A work graph node, with the fields that RDAT has for it. Its threads are those of the entry point. */
export interface NodeProperties extends Omit<RdatNode, 'groupSharedBytes' | 'threads'> {
  isProgramEntry: boolean;
}

/** The properties that only the entry point of a work graph node has. */
export const NodeTag = {
  LaunchType: 13,
  IsProgramEntry: 14,
  Id: 15,
  LocalRootArgumentsTableIndex: 16,
  ShareInputOf: 17,
  DispatchGrid: 18,
  MaxRecursionDepth: 19,
  Inputs: 20,
  Outputs: 21,
  MaxDispatchGrid: 22,
} as const;

const PortTag = {
  OutputId: 0,
  Flags: 1,
  Record: 2,
  MaxRecords: 3,
  MaxRecordsSharedWith: 4,
  OutputArraySize: 5,
  AllowSparseNodes: 6,
} as const;

const RecordTag = { Size: 0, DispatchGrid: 1, Alignment: 2 } as const;

function readNodeId(operand: Operand | undefined): NodeId | undefined {
  if (operand === undefined) return undefined;
  const [name, index] = operand.fields(2);
  return { name: name.string(), index: index.integer() };
}

/** An index for which -1 means none. */
function readIndex(operand: Operand | undefined): number | undefined {
  const index = operand?.signed();
  return index === -1 ? undefined : index;
}

function readPort(port: Operand): RdatNodeIO {
  const tags = port.tags();
  const record = tags.get(PortTag.Record)?.tags();
  const grid = record?.get(RecordTag.DispatchGrid)?.integers(3);
  return {
    flagsAndKind: tags.get(PortTag.Flags)?.integer() ?? 0,
    outputId: readNodeId(tags.get(PortTag.OutputId)),
    maxRecords: tags.get(PortTag.MaxRecords)?.integer(),
    maxRecordsSharedWith: readIndex(tags.get(PortTag.MaxRecordsSharedWith)),
    recordSize: record?.get(RecordTag.Size)?.integer(),
    recordAlignment: record?.get(RecordTag.Alignment)?.integer(),
    dispatchGrid: grid && { offset: grid[0], componentType: grid[1], components: grid[2] },
    outputArraySize: tags.get(PortTag.OutputArraySize)?.integer(),
    allowSparseNodes: tags.get(PortTag.AllowSparseNodes)?.flag(),
  };
}

/** Reads the properties that make an entry point a node, if it has them. */
export function readNode(tags: Map<number, Operand>): NodeProperties | undefined {
  const launchType = tags.get(NodeTag.LaunchType)?.integer();
  if (launchType === undefined) return undefined;
  return {
    launchType,
    isProgramEntry: tags.get(NodeTag.IsProgramEntry)?.flag() ?? false,
    id: readNodeId(tags.get(NodeTag.Id)),
    localRootArgumentsTableIndex: readIndex(tags.get(NodeTag.LocalRootArgumentsTableIndex)),
    shareInputOf: readNodeId(tags.get(NodeTag.ShareInputOf)),
    dispatchGrid: tags.get(NodeTag.DispatchGrid)?.integers(3),
    maxDispatchGrid: tags.get(NodeTag.MaxDispatchGrid)?.integers(3),
    maxRecursionDepth: tags.get(NodeTag.MaxRecursionDepth)?.integer(),
    inputs: tags.get(NodeTag.Inputs)?.items().map(readPort) ?? [],
    outputs: tags.get(NodeTag.Outputs)?.items().map(readPort) ?? [],
  };
}
