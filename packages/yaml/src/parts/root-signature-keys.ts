import {
  ComparisonFunc,
  type DescriptorRange,
  DescriptorRangeFlag,
  ResourceClass,
  type RootConstants,
  type RootDescriptor,
  RootDescriptorFlag,
  RootFlag,
  RootParameterType,
  SamplerFilter,
  ShaderVisibility,
  StaticBorderColor,
  type StaticSampler,
  StaticSamplerFlag,
  staticSamplerDefaults,
  TextureAddressMode,
  unbounded,
  upperSnakeCase,
} from '@dxcontainer/format';
import type { Codec } from '../schema/codec';
import { flagKeys } from '../schema/flags';
import { list } from '../schema/lists';
import { mapping, optional, required } from '../schema/mapping';
import { enumeration, float32, integer, integerIn, uint32 } from '../schema/scalars';

type Payload<Parameter> = Omit<Parameter, 'type' | 'visibility'>;

interface TableContent {
  numRanges?: number;
  rangesOffset?: number;
  ranges: DescriptorRange[];
}

/** A root parameter, which has the one payload that its type calls for. */
export interface ParameterContent {
  type: number;
  visibility: number;
  constants?: Payload<RootConstants>;
  descriptor?: Payload<RootDescriptor>;
  table?: TableContent;
}

export interface RootSignatureContent {
  version: number;
  flags?: number;
  numParameters?: number;
  parametersOffset?: number;
  numStaticSamplers?: number;
  staticSamplersOffset?: number;
  parameters: ParameterContent[];
  staticSamplers?: StaticSampler[];
}

/** LLVM spells `unbounded` as -1. */
const descriptorCount: Codec<number> = {
  parse: (node) => integerIn(node, -(2 ** 31), unbounded) >>> 0,
  print: (count, out) => out.scalar(count === unbounded ? '-1' : `${count}`),
};

const visibility = enumeration(ShaderVisibility);
const addressMode = enumeration(TextureAddressMode);

const constants = mapping<Payload<RootConstants>>('Constants', [
  required('Num32BitValues', 'num32BitValues', uint32),
  required('RegisterSpace', 'registerSpace', uint32),
  required('ShaderRegister', 'shaderRegister', uint32),
]);

const descriptor = mapping<Payload<RootDescriptor>>('Descriptor', [
  required('RegisterSpace', 'registerSpace', uint32),
  required('ShaderRegister', 'shaderRegister', uint32),
  ...flagKeys({ None: 0, ...RootDescriptorFlag }, { spell: upperSnakeCase }),
]);

const range = mapping<DescriptorRange>('a descriptor range', [
  required('RangeType', 'rangeType', enumeration(ResourceClass)),
  required('NumDescriptors', 'numDescriptors', descriptorCount),
  required('BaseShaderRegister', 'baseShaderRegister', uint32),
  required('RegisterSpace', 'registerSpace', uint32),
  required('OffsetInDescriptorsFromTableStart', 'offsetInDescriptorsFromTableStart', uint32),
  ...flagKeys({ None: 0, ...DescriptorRangeFlag }, { spell: upperSnakeCase }),
]);

const table = mapping<TableContent>('Table', [
  optional('NumRanges', 'numRanges', uint32),
  optional('RangesOffset', 'rangesOffset', uint32),
  required('Ranges', 'ranges', list(range)),
]);

const parameter = mapping<ParameterContent>('a root parameter', [
  required('ParameterType', 'type', enumeration(RootParameterType)),
  required('ShaderVisibility', 'visibility', visibility),
  optional('Constants', 'constants', constants),
  optional('Descriptor', 'descriptor', descriptor),
  optional('Table', 'table', table),
]);

const sampler = mapping<StaticSampler>(
  'a static sampler',
  [
    optional('Filter', 'filter', enumeration(SamplerFilter)),
    optional('AddressU', 'addressU', addressMode),
    optional('AddressV', 'addressV', addressMode),
    optional('AddressW', 'addressW', addressMode),
    optional('MipLODBias', 'mipLODBias', float32),
    optional('MaxAnisotropy', 'maxAnisotropy', uint32),
    optional('ComparisonFunc', 'comparisonFunc', enumeration(ComparisonFunc)),
    optional('BorderColor', 'borderColor', enumeration(StaticBorderColor)),
    optional('MinLOD', 'minLOD', float32),
    optional('MaxLOD', 'maxLOD', float32),
    required('ShaderRegister', 'shaderRegister', uint32),
    required('RegisterSpace', 'registerSpace', uint32),
    required('ShaderVisibility', 'visibility', visibility),
    ...flagKeys({ None: 0, ...StaticSamplerFlag }, { spell: (name) => `SAMPLER_FLAG_${upperSnakeCase(name)}` }),
  ],
  staticSamplerDefaults,
);

export const rootSignatureCodec = mapping<RootSignatureContent>('RootSignature', [
  required('Version', 'version', integer(1, 3)),
  optional('NumRootParameters', 'numParameters', uint32),
  optional('RootParametersOffset', 'parametersOffset', uint32),
  optional('NumStaticSamplers', 'numStaticSamplers', uint32),
  optional('StaticSamplersOffset', 'staticSamplersOffset', uint32),
  required('Parameters', 'parameters', list(parameter)),
  optional('Samplers', 'staticSamplers', list(sampler)),
  ...flagKeys({ None: 0, ...RootFlag }),
]);
