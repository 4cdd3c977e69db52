import {
  ComponentType,
  InterpolationMode,
  latestPsvVersion,
  type PsvElement,
  type PsvFields,
  type PsvResource,
  PsvResourceFlag,
  PsvResourceType,
  type PsvTables,
  printEnum,
  psvStageRecords,
  type RecordLayout,
  ResourceKind,
  SemanticKind,
  ShaderKind,
  shapeOf,
} from '@dxcontainer/format';
import { type Codec, wrongType } from '../schema/codec';
import { flagKeys } from '../schema/flags';
import { bytes, counted, list, numbers } from '../schema/lists';
import { extension, ignored, type Key, mapping, optional, required, valueAt } from '../schema/mapping';
import { boolean, enumeration, hexadecimal, integerIn, string, uint32, unsigned, word } from '../schema/scalars';
import type { YamlNode } from '../syntax/node';

export type PsvContent = PsvFields & Partial<PsvTables> & { resourceStride?: number };

const resourceFlags = mapping<{ flags?: number }>(
  'the Flags of a resource',
  flagKeys(PsvResourceFlag, { printsFalse: true }),
);

function resourceCodec(version: number): Codec<PsvResource> {
  const keys: Key<PsvResource>[] = [
    required('Type', 'type', enumeration(PsvResourceType)),
    required('Space', 'space', uint32),
    required('LowerBound', 'lowerBound', uint32),
    required('UpperBound', 'upperBound', uint32),
  ];
  if (version < 2) return mapping(`a resource of version ${version}`, keys);
  const flags: Codec<number> = {
    parse: (node, origins) => resourceFlags.parse(node, origins).flags ?? 0,
    print: (value, out) => resourceFlags.print({ flags: value }, out),
  };
  return mapping<PsvResource>('a resource', [
    ...keys,
    { ...required('Kind', 'kind', enumeration(ResourceKind)), get: ({ kind = 0 }) => kind },
    { ...optional('Flags', 'flags', flags), get: (resource, llvm) => resource.flags || (llvm ? 0 : undefined) },
    extension('Tail', 'tail', bytes),
  ]);
}

const element = mapping<PsvElement>('a signature element', [
  required('Name', 'name', string),
  required('Indices', 'indices', counted(numbers(32, false), 0, 255)),
  required('StartRow', 'startRow', unsigned(8)),
  required('Cols', 'cols', unsigned(4)),
  required('StartCol', 'startCol', unsigned(2)),
  required('Allocated', 'allocated', boolean),
  // LLVM 22 gives `Invalid` the number of `CullPrimitive`.
  required('Kind', 'kind', enumeration({ ...SemanticKind, Invalid: SemanticKind.CullPrimitive }, 8)),
  required('ComponentType', 'componentType', enumeration(ComponentType, 8)),
  required('Interpolation', 'interpolation', enumeration(InterpolationMode, 8)),
  required('DynamicMask', 'dynamicMask', hexadecimal(4)),
  required('Stream', 'stream', unsigned(2)),
  extension('UnusedAfterAllocated', 'unusedAfterAllocated', unsigned(1)),
  extension('UnusedAfterStream', 'unusedAfterStream', unsigned(2)),
  extension('Reserved', 'reserved', unsigned(8)),
  extension('Tail', 'tail', bytes),
]);
const tableString = mapping<{ text?: string; offset?: number }>('an entry of StringTable', [
  optional('String', 'text', string),
  optional('Offset', 'offset', uint32),
]);
const elements = counted(list(element), 0, 255);
const table = numbers(32, true);
const tableOfEachStream = counted(list(table), 0, 4);

/** The keys of a stage's union are the fields of its record. */
function stageKeys(record: RecordLayout<unknown> | undefined, stage: number): Key<PsvContent>[] {
  const slots = record === undefined ? [] : shapeOf(record).slots;
  return slots.map(({ name, bits }) => {
    if (name !== 'patchOrPrimVectors')
      return required(name[0].toUpperCase() + name.slice(1), name as 'depthOutput', unsigned(bits));
    return optional(stage === ShaderKind.Mesh ? 'SigPrimVectors' : 'SigPatchConstOrPrimVectors', name, unsigned(bits));
  });
}

function tableKeys(stage: number, usesViewID: boolean): Key<PsvContent>[] {
  const keys: Key<PsvContent>[] = usesViewID
    ? [optional('OutputVectorMasks', 'outputVectorMasks', tableOfEachStream)]
    : [];
  if (usesViewID && stage === ShaderKind.Hull) keys.push(optional('PatchOrPrimMasks', 'patchOrPrimMasks', table));
  if (usesViewID && stage === ShaderKind.Mesh) keys.push(extension('PatchOrPrimMasks', 'patchOrPrimMasks', table));
  keys.push(optional('InputOutputMap', 'inputOutputMap', tableOfEachStream));
  if (stage === ShaderKind.Hull) keys.push(optional('InputPatchMap', 'inputPatchMap', table));
  if (stage === ShaderKind.Domain) keys.push(optional('PatchOutputMap', 'patchOutputMap', table));
  return keys;
}

function createCodec(version: number, stage: number, usesViewID: boolean): Codec<PsvContent> {
  const since = (first: number, ...keys: Key<PsvContent>[]): Key<PsvContent>[] => (version >= first ? keys : []);
  const [stageInfo, stageInfo1] = psvStageRecords(stage);
  return mapping<PsvContent>(`PSVInfo of version ${version} and stage ${printEnum(ShaderKind, stage)}`, [
    required('Version', 'version', uint32),
    extension('Layout', 'layout', word({ dxc: 'DXC', llvm: 'LLVM' })),
    required('ShaderStage', 'shaderStage', unsigned(8)),
    ...stageKeys(stageInfo, stage),
    required('MinimumWaveLaneCount', 'minimumWaveLaneCount', uint32),
    required('MaximumWaveLaneCount', 'maximumWaveLaneCount', uint32),
    ...since(
      1,
      required('UsesViewID', 'usesViewID', unsigned(8)),
      ...stageKeys(stageInfo1, stage),
      optional('SigInputVectors', 'inputVectors', unsigned(8)),
      optional('SigOutputVectors', 'outputVectors', counted(numbers(8, false), 0, 4)),
    ),
    ...since(
      2,
      required('NumThreadsX', 'numThreadsX', uint32),
      required('NumThreadsY', 'numThreadsY', uint32),
      required('NumThreadsZ', 'numThreadsZ', uint32),
    ),
    ...since(3, required('EntryName', 'entryName', string)),
    ...since(
      4,
      optional('NumBytesGroupSharedMemory', 'numBytesGroupSharedMemory', uint32),
      extension('Tail', 'tail', bytes),
    ),
    optional('ResourceStride', 'resourceStride', uint32),
    // LLVM prints these two after version 22, and ignores them when it writes.
    ...since(1, ignored('RuntimeInfoSize', uint32), ignored('StringTable', list(tableString))),
    required('Resources', 'resources', list(resourceCodec(version))),
    ...since(
      1,
      required('SigInputElements', 'inputElements', elements),
      required('SigOutputElements', 'outputElements', elements),
      required('SigPatchOrPrimElements', 'patchOrPrimElements', elements),
      ...tableKeys(stage, usesViewID),
    ),
  ]);
}

const codecs = new Map<number, Codec<PsvContent>>();

function codecFor(version: number, stage: number, usesViewID: boolean): Codec<PsvContent> {
  const id = (stage << 4) | (version << 1) | Number(usesViewID);
  const codec = codecs.get(id) ?? createCodec(version, stage, usesViewID);
  codecs.set(id, codec);
  return codec;
}

/** Reads ahead one of the values that decide which keys there are. If its key is missing, the mapping says so. */
function peek(node: YamlNode, key: string, max: number, fallback: number): number {
  const value = valueAt(node, key);
  return value === undefined ? fallback : integerIn(value, 0, max);
}

export const psvCodec: Codec<PsvContent> = {
  parse(node, origins) {
    if (node.kind !== 'mapping') throw wrongType(node, 'the keys of PSVInfo');
    const [version, stage] = [
      peek(node, 'Version', latestPsvVersion, latestPsvVersion),
      peek(node, 'ShaderStage', 255, 0),
    ];
    return codecFor(version, stage, peek(node, 'UsesViewID', 255, 1) !== 0).parse(node, origins);
  },
  print: (psv, out) => codecFor(psv.version, psv.shaderStage, Boolean(psv.usesViewID)).print(psv, out),
};
