import {
  DxError,
  latestPsvVersion,
  listPsvTables,
  type PsvElement,
  type PsvFields,
  type PsvTables,
  psvElement,
  psvResource,
  psvRuntimeInfo,
  psvStageRecords,
  psvVectors,
  type RecordLayout,
  type RecordOf,
  sizeOf,
  unbounded,
} from '@dxcontainer/format';
import { alignToWord } from '@dxcontainer/format/bytes';
import { PartWriter, recordBytes } from '../part-writer';
import { type StringTable, stringsInOrder, stringsWithSharedEnds } from '../string-table';

/** The names of the elements, and from version 3 the entry name after them. */
function layOutNames(psv: PsvFields, elements: PsvElement[]): StringTable {
  const names = elements.map(({ name }) => name);
  if (psv.version >= 3) names.push(psv.entryName ?? '');
  if (psv.layout === 'llvm') return stringsWithSharedEnds(names);
  // DXC points each unnamed element at the table's first byte, but stores even an empty entry name.
  const isStored = (name: string, index: number): boolean => name !== '' || index === elements.length;
  const { bytes, offsets } = stringsInOrder(['', ...names.filter(isStored)]);
  let next = 1;
  return { bytes, offsets: names.map((name, index) => (isStored(name, index) ? offsets[next++] : 0)) };
}

/** Finds a run of semantic indices in the table, or adds it. */
function placeIndices(table: number[], indices: number[]): number {
  for (let start = 0; start + indices.length <= table.length; start++) {
    let row = 0;
    while (row < indices.length && table[start + row] === indices[row]) row++;
    if (row === indices.length) return start;
  }
  return table.push(...indices) - indices.length;
}

function runtimeInfoOf(psv: PsvFields, entryNameOffset: number | undefined): RecordOf<typeof psvRuntimeInfo> {
  const { inputVectors, outputVectors, patchOrPrimVectors } = psvVectors(psv);
  if (outputVectors.some((count) => count > 255))
    throw new DxError('value-range', 'an output signature spans more than 255 rows');
  const [first, second] = psvStageRecords(psv.shaderStage);
  const { maxVertexCount, meshOutputTopology } = psv;
  return {
    stageInfo: first === undefined ? new Uint8Array(16) : recordBytes(first, psv, 16),
    minimumWaveLaneCount: psv.minimumWaveLaneCount ?? 0,
    maximumWaveLaneCount: psv.maximumWaveLaneCount ?? unbounded,
    shaderStage: psv.shaderStage,
    usesViewID: psv.usesViewID,
    stageInfo1: second && recordBytes(second, { maxVertexCount, meshOutputTopology, patchOrPrimVectors }, 2),
    inputElementCount: psv.inputElements?.length,
    outputElementCount: psv.outputElements?.length,
    patchOrPrimElementCount: psv.patchOrPrimElements?.length,
    inputVectors,
    outputVectors: Uint8Array.from(outputVectors),
    numThreadsX: psv.numThreadsX,
    numThreadsY: psv.numThreadsY,
    numThreadsZ: psv.numThreadsZ,
    entryNameOffset,
    numBytesGroupSharedMemory: psv.numBytesGroupSharedMemory,
  };
}

/** Writes the size of a record and then the records, each with room for the longest tail. Nothing for no records. */
function writeSized<T>(
  writer: PartWriter,
  layout: RecordLayout<T>,
  records: NoInfer<Partial<T> & { tail?: Uint8Array }>[],
  version: number,
): void {
  if (records.length === 0) return;
  const tailSize = records.reduce((longest, { tail }) => Math.max(longest, tail?.length ?? 0), 0);
  writer.word(sizeOf(layout, version) + tailSize);
  for (const record of records) {
    writer.record(layout, record, version);
    if (record.tail !== undefined) writer.bytes(record.tail);
    writer.skip(tailSize - (record.tail?.length ?? 0));
  }
}

/** Writes a PSV0 part with masks and tables exactly as given. `writePsv` computes them. */
export function writeRawPsv(psv: PsvFields, tables: PsvTables): Uint8Array {
  const { version, resources = [], inputElements = [], outputElements = [], patchOrPrimElements = [] } = psv;
  if (!Number.isInteger(version) || version < 0 || version > latestPsvVersion) {
    throw new DxError('unknown-version', `PSV0 version ${version} is not one of 0 to ${latestPsvVersion}`);
  }
  const elements = [...inputElements, ...outputElements, ...patchOrPrimElements];
  if (elements.some(({ indices }) => indices.length > 255))
    throw new DxError('value-range', 'an element has more than 255 rows');
  const names = layOutNames(psv, elements);
  const writer = new PartWriter(1024);
  // A tail after an older version would be read as that version's next fields.
  const tail = version === latestPsvVersion ? psv.tail : undefined;
  writeSized(
    writer,
    psvRuntimeInfo,
    [Object.assign(runtimeInfoOf(psv, names.offsets[elements.length]), { tail })],
    version,
  );
  writer.word(resources.length);
  writeSized(
    writer,
    psvResource,
    version < 2 ? resources.map((resource) => ({ ...resource, tail: undefined })) : resources,
    version,
  );
  if (version === 0) return writer.finish();

  const stringsSize = alignToWord(names.bytes.length);
  writer.word(stringsSize);
  writer.bytes(names.bytes);
  writer.skip(stringsSize - names.bytes.length);
  const indexTable: number[] = [];
  const records = elements.map((element, index) => ({
    nameOffset: names.offsets[index],
    indicesOffset: placeIndices(indexTable, element.indices),
    rows: element.indices.length,
    startRow: element.startRow,
    cols: element.cols,
    startCol: element.startCol,
    allocated: element.allocated === false ? 0 : 1,
    unusedAfterAllocated: element.unusedAfterAllocated,
    kind: element.kind,
    componentType: element.componentType,
    interpolation: element.interpolation,
    dynamicMask: element.dynamicMask,
    stream: element.stream,
    unusedAfterStream: element.unusedAfterStream,
    reserved: element.reserved,
    tail: element.tail,
  }));
  writer.word(indexTable.length);
  writer.words(indexTable);
  writeSized(writer, psvElement, records, version);
  for (const table of listPsvTables(tables)) writer.words(table);
  return writer.finish();
}
