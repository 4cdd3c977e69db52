import {
  type RdatElement,
  RdatSection,
  type RdatStage,
  rdatElement,
  rdatNull,
  rdatStageTables,
  shapeOf,
} from '@dxcontainer/format';
import type { TableWriter } from './tables';

function writeElement(tables: TableWriter, element: RdatElement): number {
  const { kind, elementType, interpolation, startRow, startCol, cols, stream, usageMask, dynamicMask } = element;
  return tables.row(RdatSection.Elements, rdatElement, {
    name: tables.name(element.name),
    indices: tables.list(element.indices),
    kind,
    elementType,
    interpolation,
    startRow: startRow & 0xff,
    placement: ((cols - 1) & 3) | ((startCol & 3) << 2) | ((stream & 3) << 4),
    masks: (usageMask & 0xf) | ((dynamicMask & 0xf) << 4),
  });
}

/** Writes the record of a graphics or compute shader with all that it refers to, and gives its row. */
export function writeStage(tables: TableWriter, shaderKind: number, stage: RdatStage): number {
  const table = rdatStageTables[shaderKind];
  if (table === undefined) return rdatNull;
  const record: Record<string, number> = {};
  for (const { name, bits } of shapeOf(table.layout).slots) {
    const value = stage[name as keyof RdatStage];
    // A geometry shader may emit more vertices than its field can count, and DXC keeps the low bits.
    if (typeof value === 'number') record[name] = value % 2 ** bits;
    else if (value !== undefined)
      record[name] = tables.list(value.map((item) => (typeof item === 'number' ? item : writeElement(tables, item))));
  }
  return tables.row(table.section, table.layout, record);
}
