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
import type { TableWriter } from './tables';

type Attribute = [kind: number, value: number | number[] | NodeId | undefined];

function writeValue(tables: TableWriter, value: number | number[] | NodeId): number {
  if (typeof value === 'number') return value;
  if (Array.isArray(value)) return tables.list(value);
  return tables.row(RdatSection.NodeIDs, rdatNodeId, { name: tables.name(value.name), index: value.index });
}

/** Writes the attributes that have a value, and gives the list of their rows. */
function writeAttributes(tables: TableWriter, section: number, attributes: Attribute[]): number {
  const layout = section === RdatSection.NodeAttributes ? rdatNodeAttribute : rdatNodeIOAttribute;
  const rows = attributes.flatMap(([kind, value]) =>
    value === undefined ? [] : [tables.row(section, layout, { kind, value: writeValue(tables, value) })],
  );
  return tables.list(rows);
}

function writePort(tables: TableWriter, port: RdatNodeIO): number {
  const grid = port.dispatchGrid;
  const attributes = writeAttributes(tables, RdatSection.NodeIOAttributes, [
    [NodeIOAttribute.OutputID, port.outputId],
    [NodeIOAttribute.OutputArraySize, port.outputArraySize],
    [NodeIOAttribute.MaxRecords, port.maxRecords],
    [NodeIOAttribute.MaxRecordsSharedWith, port.maxRecordsSharedWith],
    [NodeIOAttribute.AllowSparseNodes, port.allowSparseNodes ? 1 : undefined],
    [NodeIOAttribute.RecordSize, port.recordSize],
    [
      NodeIOAttribute.RecordDispatchGrid,
      grid && ((grid.offset & 0xffff) | ((grid.components & 3) << 16) | (grid.componentType << 18)) >>> 0,
    ],
    [NodeIOAttribute.RecordAlignment, port.recordAlignment],
  ]);
  return tables.row(RdatSection.NodeIOs, rdatNodeIO, { flagsAndKind: port.flagsAndKind, attributes });
}

/** Writes a node with all that it refers to, and gives its row. */
export function writeNode(tables: TableWriter, node: RdatNode): number {
  const { launchType, groupSharedBytes } = node;
  const attributes = writeAttributes(tables, RdatSection.NodeAttributes, [
    [NodeAttribute.ID, node.id],
    [NodeAttribute.NumThreads, node.threads],
    [NodeAttribute.LocalRootArgumentsTableIndex, node.localRootArgumentsTableIndex],
    [NodeAttribute.ShareInputOf, node.shareInputOf],
    [NodeAttribute.DispatchGrid, node.dispatchGrid],
    [NodeAttribute.MaxRecursionDepth, node.maxRecursionDepth],
    [NodeAttribute.MaxDispatchGrid, node.maxDispatchGrid],
  ]);
  const [inputs, outputs] = [node.inputs, node.outputs].map((ports) =>
    tables.list(ports.map((port) => writePort(tables, port))),
  );
  return tables.row(RdatSection.Nodes, rdatNode, { launchType, groupSharedBytes, attributes, outputs, inputs });
}
