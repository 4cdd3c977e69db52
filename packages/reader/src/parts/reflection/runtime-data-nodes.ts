import {
  NodeAttribute,
  type NodeId,
  NodeIOAttribute,
  type RdatNode,
  type RdatNodeIO,
  RdatSection,
  rdatNode,
  rdatNodeAttribute,
  rdatNodeId,
  rdatNodeIO,
  rdatNodeIOAttribute,
} from '@dxcontainer/format';
import type { RecordTables } from './record-tables';

function readId(tables: RecordTables, row: number): NodeId {
  const { name, index } = tables.row(RdatSection.NodeIDs, rdatNodeId, row);
  return { name: tables.name(name), index };
}

/** A list of sizes leaves out the ones at its end that are 1. */
function readSizes(tables: RecordTables, list: number): number[] {
  const [x = 1, y = 1, z = 1] = tables.list(list);
  return [x, y, z];
}

function readPorts(tables: RecordTables, list: number): RdatNodeIO[] {
  return tables.rows(RdatSection.NodeIOs, rdatNodeIO, list).map(({ flagsAndKind, attributes }) => {
    const port: RdatNodeIO = { flagsAndKind };
    for (const { kind, value } of tables.rows(RdatSection.NodeIOAttributes, rdatNodeIOAttribute, attributes)) {
      if (kind === NodeIOAttribute.OutputID) port.outputId = readId(tables, value);
      else if (kind === NodeIOAttribute.MaxRecords) port.maxRecords = value;
      else if (kind === NodeIOAttribute.MaxRecordsSharedWith) port.maxRecordsSharedWith = value;
      else if (kind === NodeIOAttribute.RecordSize) port.recordSize = value;
      else if (kind === NodeIOAttribute.RecordAlignment) port.recordAlignment = value;
      else if (kind === NodeIOAttribute.OutputArraySize) port.outputArraySize = value;
      else if (kind === NodeIOAttribute.AllowSparseNodes) port.allowSparseNodes = value !== 0;
      else if (kind === NodeIOAttribute.RecordDispatchGrid) {
        port.dispatchGrid = { offset: value & 0xffff, components: (value >>> 16) & 3, componentType: value >>> 18 };
      }
    }
    return port;
  });
}

/** Reads a row of the table of nodes, with all that it refers to. */
export function readNode(tables: RecordTables, row: number): RdatNode {
  const { launchType, groupSharedBytes, attributes, inputs, outputs } = tables.row(RdatSection.Nodes, rdatNode, row);
  const node: RdatNode = {
    launchType,
    groupSharedBytes,
    inputs: readPorts(tables, inputs),
    outputs: readPorts(tables, outputs),
  };
  for (const { kind, value } of tables.rows(RdatSection.NodeAttributes, rdatNodeAttribute, attributes)) {
    if (kind === NodeAttribute.ID) node.id = readId(tables, value);
    else if (kind === NodeAttribute.ShareInputOf) node.shareInputOf = readId(tables, value);
    else if (kind === NodeAttribute.NumThreads) node.threads = readSizes(tables, value);
    else if (kind === NodeAttribute.DispatchGrid) node.dispatchGrid = readSizes(tables, value);
    else if (kind === NodeAttribute.MaxDispatchGrid) node.maxDispatchGrid = readSizes(tables, value);
    else if (kind === NodeAttribute.MaxRecursionDepth) node.maxRecursionDepth = value;
    else if (kind === NodeAttribute.LocalRootArgumentsTableIndex) node.localRootArgumentsTableIndex = value;
  }
  return node;
}
