import {
  latestPsvVersion,
  listPsvTables,
  mapPsvTables,
  type Part,
  type PsvElement,
  type PsvFields,
  type PsvLayout,
  type PsvResource,
  psvElement,
  psvResource,
  psvRuntimeInfo,
  psvStageRecords,
  psvTableSizes,
  type RawPsv,
  type RecordLayout,
  type RecordOf,
  readRecord,
  sizeOf,
  versionBySize,
} from '@dxcontainer/format';
import { PartReader } from '../part-reader';

/** What a PSV0 part cannot say for itself. */
export interface PsvReadOptions {
  /** The program's stage, which version 0 does not hold. */
  stage?: number;
  /** Reads as LLVM 22 does: with its rules for which tables exist, and taking what there is of a short one. */
  likeLlvm?: boolean;
}

type RuntimeInfo = RecordOf<typeof psvRuntimeInfo>;

/** Reads a record whose size the part states, and keeps what a newer compiler put after the known fields. */
function readSized<T>(reader: PartReader, layout: RecordLayout<T>, size: number): T & { tail?: Uint8Array } {
  const version = versionBySize(layout, size, latestPsvVersion);
  if (version < 0) {
    reader.fail(
      'record-size',
      `a ${layout.name} record takes at least ${sizeOf(layout)} bytes, not ${size}`,
      reader.at - 4,
    );
  }
  const record = reader.record(layout, version) as T & { tail?: Uint8Array };
  const extra = size - sizeOf(layout, version);
  if (extra > 0) record.tail = reader.bytes(extra, 'newer fields');
  return record;
}

function readResources(reader: PartReader, psv: RawPsv): void {
  const resources: PsvResource[] = [];
  psv.resources = resources;
  const count = reader.word('resource count');
  if (count === 0) return;
  const stride = reader.word('resource size');
  psv.resourceStride = stride;
  reader.need(count * stride, `${count} resources`);
  for (let index = 0; index < count; index++) resources.push(readSized(reader, psvResource, stride));
}

/** Reads the string and index tables and the elements. Returns whether the names lie in order, as DXC puts them. */
function readElements(reader: PartReader, info: RuntimeInfo, psv: RawPsv): boolean {
  const stringsSize = reader.word('string table size');
  const stringsStart = reader.at;
  reader.bytes(stringsSize, 'string table');
  let lastOffset = 0;
  let inOrder = true;
  const nameAt = (offset: number, label: string): string => {
    if (offset === 0 && stringsSize === 0) return '';
    const name = reader.stringAt(stringsStart + offset, label, stringsStart + stringsSize);
    if (name === '' && offset === 0) return name;
    inOrder &&= offset > lastOffset && reader.data[stringsStart + offset - 1] === 0;
    lastOffset = offset;
    return name;
  };
  const indexTable = reader.words(reader.word('index count'), 'semantic indices');
  const counts = [info.inputElementCount ?? 0, info.outputElementCount ?? 0, info.patchOrPrimElementCount ?? 0];
  const stride = counts.some((count) => count > 0) ? reader.word('element size') : 0;
  const readElement = (): PsvElement => {
    const start = reader.at;
    const record = readSized(reader, psvElement, stride);
    const { indicesOffset, rows } = record;
    if (indicesOffset + rows > indexTable.length) {
      const reason = `an element's ${rows} indices from entry ${indicesOffset} do not fit in a table of ${indexTable.length}`;
      reader.fail('bad-index', reason, start);
    }
    return {
      name: nameAt(record.nameOffset, 'semantic name'),
      indices: indexTable.slice(indicesOffset, indicesOffset + rows),
      startRow: record.startRow,
      cols: record.cols,
      startCol: record.startCol,
      allocated: record.allocated === 1,
      kind: record.kind,
      componentType: record.componentType,
      interpolation: record.interpolation,
      dynamicMask: record.dynamicMask,
      stream: record.stream,
      unusedAfterAllocated: record.unusedAfterAllocated || undefined,
      unusedAfterStream: record.unusedAfterStream || undefined,
      reserved: record.reserved || undefined,
      tail: record.tail,
    };
  };
  [psv.inputElements, psv.outputElements, psv.patchOrPrimElements] = counts.map((length) =>
    Array.from({ length }, readElement),
  );
  if (info.entryNameOffset !== undefined) {
    psv.entryName = nameAt(info.entryNameOffset, 'entry name');
    inOrder &&= info.entryNameOffset !== 0;
  }
  return inOrder;
}

function tableBytes(psv: PsvFields, layout: PsvLayout): number {
  return 4 * listPsvTables(psvTableSizes(psv, layout)).reduce((sum, words) => sum + words);
}

/** The two layouts differ in which tables exist, and then only the bytes that are left can tell them apart. */
function layoutOf(psv: PsvFields, remaining: number, namesInOrder: boolean): PsvLayout {
  const dxcFits = tableBytes(psv, 'dxc') === remaining;
  const llvmFits = tableBytes(psv, 'llvm') === remaining;
  if (dxcFits !== llvmFits) return dxcFits ? 'dxc' : 'llvm';
  return namesInOrder ? 'dxc' : 'llvm';
}

function readStageFields(info: RuntimeInfo, psv: RawPsv): void {
  const [first, second] = psvStageRecords(psv.shaderStage);
  if (first !== undefined) Object.assign(psv, readRecord(first, info.stageInfo, 0));
  if (second !== undefined && info.stageInfo1 !== undefined) Object.assign(psv, readRecord(second, info.stageInfo1, 0));
}

/** Reads a PSV0 part with its masks and tables as words. `readPsv` gives them as lists of dependencies. */
export function readRawPsv(part: Part, options: PsvReadOptions = {}): RawPsv {
  const reader = new PartReader(part);
  const infoSize = reader.word('runtime information size');
  const info = readSized(reader, psvRuntimeInfo, infoSize);
  const psv: RawPsv = {
    version: versionBySize(psvRuntimeInfo, infoSize, latestPsvVersion),
    shaderStage:
      info.shaderStage ??
      options.stage ??
      reader.fail('stage-unknown', 'version 0 does not hold the stage, and no program part gives it', 0),
    minimumWaveLaneCount: info.minimumWaveLaneCount,
    maximumWaveLaneCount: info.maximumWaveLaneCount,
    usesViewID: info.usesViewID,
    inputVectors: info.inputVectors,
    outputVectors: info.outputVectors && Array.from(info.outputVectors),
    numThreadsX: info.numThreadsX,
    numThreadsY: info.numThreadsY,
    numThreadsZ: info.numThreadsZ,
    numBytesGroupSharedMemory: info.numBytesGroupSharedMemory,
    tail: info.tail,
    outputVectorMasks: [[], [], [], []],
    patchOrPrimMasks: [],
    inputOutputMap: [[], [], [], []],
    inputPatchMap: [],
    patchOutputMap: [],
  };
  readStageFields(info, psv);
  readResources(reader, psv);
  if (psv.version === 0) return psv;
  const namesInOrder = readElements(reader, info, psv);
  psv.layout = options.likeLlvm ? 'llvm' : layoutOf(psv, reader.remaining, namesInOrder);
  const readTable = (words: number, name: string): number[] =>
    reader.words(options.likeLlvm ? Math.min(words, reader.remaining >> 2) : words, name);
  return Object.assign(psv, mapPsvTables(psvTableSizes(psv), readTable));
}
