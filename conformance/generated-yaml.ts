import {
  ComparisonFunc,
  ComponentType,
  FeatureFlag,
  InterpolationMode,
  MinPrecision,
  PsvResourceType,
  ResourceClass,
  ResourceKind,
  RootFlag,
  SamplerFilter,
  SemanticKind,
  ShaderVisibility,
  StaticBorderColor,
  SystemValue,
  TextureAddressMode,
} from '@dxcontainer/format';
import fc from 'fast-check';

// Arbitrary documents in LLVM 22's dialect, as plain data. JSON is YAML in flow style.

const upTo = (max: number) => fc.integer({ min: 0, max });
const u32 = fc.oneof(upTo(20), upTo(0xffffffff));
const few = <T>(item: fc.Arbitrary<T>, maxLength = 4) => fc.array(item, { maxLength });
const exactly = <T>(item: fc.Arbitrary<T>, length: number) => fc.array(item, { minLength: length, maxLength: length });
const each = <T>(names: string[], value: fc.Arbitrary<T>) => Object.fromEntries(names.map((name) => [name, value]));
const record = (fields: Record<string, fc.Arbitrary<unknown>>) => fc.record(fields);
const newerThanLlvm = /^None$|^Start|MinMagAnisotropic/;
const nameIn = (table: object) => fc.constantFrom(...Object.keys(table).filter((name) => !newerThanLlvm.test(name)));
const name = fc.oneof(
  fc.constantFrom(
    '',
    'COLOR',
    'OR',
    'R',
    'TEXCOORD',
    'COORD',
    'true',
    '12',
    '1e3',
    'a b',
    "it's",
    'a: b',
    '#x',
    'é',
    'tab\t',
    '\x1b[0m',
    '[1, 2]',
  ),
  fc.string({ maxLength: 6 }).filter((text) => !text.includes('[[')),
);
const float = fc.oneof(
  fc.float({ noNaN: true, noDefaultInfinity: true }),
  fc.integer({ min: -4096, max: 4096 }).map((count) => count / 256),
);

const stageFields: Record<number, [Record<string, fc.Arbitrary<number>>, Record<string, fc.Arbitrary<number>>?]> = {
  0: [each(['DepthOutput', 'SampleFrequency'], upTo(255))],
  1: [{ OutputPositionPresent: upTo(1) }],
  2: [
    { ...each(['InputPrimitive', 'OutputTopology', 'OutputStreamMask'], u32), OutputPositionPresent: upTo(1) },
    { MaxVertexCount: upTo(0xffff) },
  ],
  3: [
    each(['InputControlPointCount', 'OutputControlPointCount', 'TessellatorDomain', 'TessellatorOutputPrimitive'], u32),
    { SigPatchConstOrPrimVectors: upTo(10) },
  ],
  4: [
    { ...each(['InputControlPointCount', 'TessellatorDomain'], u32), OutputPositionPresent: upTo(1) },
    { SigPatchConstOrPrimVectors: upTo(10) },
  ],
  13: [
    {
      ...each(['GroupSharedBytesUsed', 'GroupSharedBytesDependentOnViewID', 'PayloadSizeInBytes'], u32),
      ...each(['MaxOutputVertices', 'MaxOutputPrimitives'], upTo(0xffff)),
    },
    { SigPrimVectors: upTo(10), MeshOutputTopology: upTo(3) },
  ],
  14: [{ PayloadSizeInBytes: u32 }],
};

const psvElement = record({
  Name: name,
  Indices: few(upTo(3), 3),
  StartRow: upTo(255),
  Cols: upTo(15),
  StartCol: upTo(3),
  Allocated: fc.boolean(),
  Kind: nameIn(SemanticKind),
  ComponentType: nameIn(ComponentType),
  Interpolation: nameIn(InterpolationMode),
  DynamicMask: upTo(15),
  Stream: upTo(3),
});

function psvInfo(version: number, stage: number, usesViewID: boolean) {
  const [first = {}, second = {}] = stageFields[stage] ?? [];
  const since = (from: number, fields: Record<string, fc.Arbitrary<unknown>>) => (version >= from ? fields : {});
  const words = few(u32, 24);
  return record({
    Version: fc.constant(version),
    ShaderStage: fc.constant(stage),
    ...first,
    ...each(['MinimumWaveLaneCount', 'MaximumWaveLaneCount'], u32),
    ResourceStride: fc.constant(version < 2 ? 16 : 24),
    Resources: few(
      record({
        Type: nameIn(PsvResourceType),
        ...each(['Space', 'LowerBound', 'UpperBound'], u32),
        ...since(2, { Kind: nameIn(ResourceKind), Flags: record({ UsedByAtomic64: fc.boolean() }) }),
      }),
    ),
    ...since(1, {
      ...second,
      UsesViewID: fc.constant(Number(usesViewID)),
      SigInputVectors: upTo(3),
      SigOutputVectors: exactly(upTo(10), 4),
      ...each(['SigInputElements', 'SigOutputElements', 'SigPatchOrPrimElements'], few(psvElement)),
      ...(usesViewID && { OutputVectorMasks: exactly(words, 4) }),
      ...(usesViewID && stage === 3 && { PatchOrPrimMasks: words }),
      InputOutputMap: exactly(words, 4),
      ...(stage === 3 && { InputPatchMap: words }),
      ...(stage === 4 && { PatchOutputMap: words }),
    }),
    ...since(2, each(['NumThreadsX', 'NumThreadsY', 'NumThreadsZ'], u32)),
    ...since(3, { EntryName: name }),
  });
}

function rootSignature(version: number) {
  const dataFlags = ['DATA_VOLATILE', 'DATA_STATIC_WHILE_SET_AT_EXECUTE', 'DATA_STATIC'];
  const rangeFlags = [...dataFlags, 'DESCRIPTORS_VOLATILE', 'DESCRIPTORS_STATIC_KEEPING_BUFFER_BOUNDS_CHECKS'];
  const register = each(['ShaderRegister', 'RegisterSpace'], u32);
  const range = record({
    RangeType: nameIn(ResourceClass),
    NumDescriptors: fc.integer({ min: -1, max: 9 }),
    ...each(['BaseShaderRegister', 'RegisterSpace', 'OffsetInDescriptorsFromTableStart'], u32),
    ...each(rangeFlags, fc.boolean()),
  });
  const parameter = (types: string[], payload: Record<string, fc.Arbitrary<unknown>>) =>
    record({ ParameterType: fc.constantFrom(...types), ShaderVisibility: nameIn(ShaderVisibility), ...payload });
  return record({
    Version: fc.constant(version),
    ...each(['NumRootParameters', 'NumStaticSamplers'], upTo(4)),
    Parameters: few(
      fc.oneof(
        parameter(['Constants32Bit'], { Constants: record({ Num32BitValues: u32, ...register }) }),
        parameter(['CBV', 'SRV', 'UAV'], { Descriptor: record({ ...register, ...each(dataFlags, fc.boolean()) }) }),
        parameter(['DescriptorTable'], { Table: record({ NumRanges: upTo(4), Ranges: few(range) }) }),
      ),
    ),
    Samplers: few(
      record({
        Filter: nameIn(SamplerFilter),
        ...each(['AddressU', 'AddressV', 'AddressW'], nameIn(TextureAddressMode)),
        ...each(['MipLODBias', 'MinLOD', 'MaxLOD'], float),
        MaxAnisotropy: u32,
        ComparisonFunc: nameIn(ComparisonFunc),
        BorderColor: nameIn(StaticBorderColor),
        ...register,
        ShaderVisibility: nameIn(ShaderVisibility),
        ...each(['SAMPLER_FLAG_UINT_BORDER_COLOR', 'SAMPLER_FLAG_NON_NORMALIZED_COORDINATES'], fc.boolean()),
      }),
    ),
    ...each(Object.keys(RootFlag), fc.boolean()),
  });
}

const signature = record({
  Parameters: few(
    record({
      ...each(['Stream', 'Register'], upTo(2)),
      Name: name,
      Index: u32,
      SystemValue: nameIn(SystemValue),
      CompType: nameIn(ComponentType),
      ...each(['Mask', 'ExclusiveMask'], upTo(255)),
      MinPrecision: nameIn(MinPrecision),
    }),
    6,
  ),
});

const part = (partName: string, size: number, content: Record<string, fc.Arbitrary<unknown>>) =>
  record({ Name: fc.constant(partName), Size: fc.constant(size), ...content });

export function llvmDocument(psvVersion: number, stage: number, rootSignatureVersion: number) {
  const parts = fc.tuple(
    part('SFI0', 8, { Flags: record(each([...Object.keys(FeatureFlag), 'NextUnusedBit'], fc.boolean())) }),
    part('ISG1', 400, { Signature: signature }),
    part('PSG1', 400, { Signature: signature }),
    fc.boolean().chain((usesViewID) => part('PSV0', 2400, { PSVInfo: psvInfo(psvVersion, stage, usesViewID) })),
    part('RTS0', 800, { RootSignature: rootSignature(rootSignatureVersion) }),
    part('HASH', 20, { Hash: record({ IncludesSource: fc.boolean(), Digest: exactly(upTo(255), 16) }) }),
    part('FKE0', 12, {}),
    part('DXIL', 100, {
      Program: record({
        ...each(['MajorVersion', 'MinorVersion'], upTo(15)),
        ShaderKind: fc.constant(stage),
        Size: u32,
        ...each(['DXILMajorVersion', 'DXILMinorVersion'], upTo(255)),
        DXIL: few(upTo(255), 70),
      }),
    }),
  );
  const header = record({
    Hash: exactly(upTo(255), 16),
    Version: record(each(['Major', 'Minor'], upTo(0xffff))),
    PartCount: fc.constant(8),
  });
  return record({ Header: header, Parts: parts }).map(
    (document) => `--- !dxcontainer\n${JSON.stringify(document, null, 1)}\n`,
  );
}
