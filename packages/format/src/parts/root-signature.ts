import { f32, u32 } from '../field';
import { defineRecord, type RecordOf } from '../record';
import {
  ComparisonFunc,
  DescriptorRangeFlag,
  ResourceClass,
  RootDescriptorFlag,
  RootFlag,
  RootParameterType,
  RootSignatureVersion,
  SamplerFilter,
  ShaderVisibility,
  StaticBorderColor,
  StaticSamplerFlag,
  TextureAddressMode,
} from './root-signature-enums';

/** As a count or an upper bound: a range with no end. */
export const unbounded = 0xffffffff;

/** As a range's offset: straight after the range before it. */
export const offsetAppend = 0xffffffff;

/** The start of an RTS0 part. Every offset in the part counts from here. */
export const rootSignatureHeader = defineRecord('RootSignatureHeader', () => ({
  version: u32({ names: RootSignatureVersion }),
  numParameters: u32(),
  parametersOffset: u32(),
  numStaticSamplers: u32(),
  /** Computed even when there are no samplers. */
  staticSamplersOffset: u32(),
  flags: u32({ flags: RootFlag }),
}));

/** Says what a root parameter is, and where its record lies. */
export const rootParameterHeader = defineRecord('RootParameterHeader', () => ({
  type: u32({ names: RootParameterType }),
  visibility: u32({ names: ShaderVisibility }),
  offset: u32(),
}));

/** The record of root constants. */
export const rootConstants = defineRecord('RootConstants', () => ({
  shaderRegister: u32(),
  registerSpace: u32(),
  num32BitValues: u32(),
}));

/** The record of a root CBV, SRV or UAV. */
export const rootDescriptor = defineRecord('RootDescriptor', () => ({
  shaderRegister: u32(),
  registerSpace: u32(),
  flags: u32({ since: 2, flags: RootDescriptorFlag }),
}));

/** The record of a descriptor table. */
export const descriptorTableHeader = defineRecord('DescriptorTable', () => ({ numRanges: u32(), rangesOffset: u32() }));

/** One range of a descriptor table. Version 1.1 put its flags before the offset, not at the end. */
export const descriptorRange = defineRecord('DescriptorRange', () => ({
  rangeType: u32({ names: ResourceClass }),
  numDescriptors: u32(),
  baseShaderRegister: u32(),
  registerSpace: u32(),
  flags: u32({ since: 2, flags: DescriptorRangeFlag }),
  offsetInDescriptorsFromTableStart: u32(),
}));

/** The record of a static sampler. */
export const staticSampler = defineRecord('StaticSampler', () => ({
  filter: u32({ names: SamplerFilter }),
  addressU: u32({ names: TextureAddressMode }),
  addressV: u32({ names: TextureAddressMode }),
  addressW: u32({ names: TextureAddressMode }),
  mipLODBias: f32(),
  maxAnisotropy: u32(),
  comparisonFunc: u32({ names: ComparisonFunc }),
  borderColor: u32({ names: StaticBorderColor }),
  minLOD: f32(),
  maxLOD: f32(),
  shaderRegister: u32(),
  registerSpace: u32(),
  visibility: u32({ names: ShaderVisibility }),
  flags: u32({ since: 3, flags: StaticSamplerFlag }),
}));

/** A range of descriptors. Flags that are left out are written as 0, but mean the version's default in metadata. */
export type DescriptorRange = RecordOf<typeof descriptorRange>;

/** A sampler that is fixed in the root signature. */
export type StaticSampler = RecordOf<typeof staticSampler>;

/** 32-bit values that lie in the root arguments themselves. */
export interface RootConstants extends RecordOf<typeof rootConstants> {
  type: typeof RootParameterType.Constants32Bit;
  visibility: number;
}

/** A buffer whose address lies in the root arguments. */
export interface RootDescriptor extends RecordOf<typeof rootDescriptor> {
  type: typeof RootParameterType.CBV | typeof RootParameterType.SRV | typeof RootParameterType.UAV;
  visibility: number;
}

/** Ranges of descriptors in a heap. */
export interface DescriptorTable {
  type: typeof RootParameterType.DescriptorTable;
  visibility: number;
  ranges: DescriptorRange[];
}

/** One slot of a root signature. */
export type RootParameter = RootConstants | RootDescriptor | DescriptorTable;

/** The content of an RTS0 part. */
export interface RootSignature {
  /** A value of `RootSignatureVersion`. */
  version: number;
  flags: number;
  parameters: RootParameter[];
  staticSamplers: StaticSampler[];
}

/** The offsets in an RTS0 part. `ranges` has an entry at the index of each parameter that is a table. */
export interface RootSignatureOffsets {
  parameters: number;
  staticSamplers: number;
  ranges: number[];
}

/** What a static sampler has where HLSL or YAML says nothing. */
export const staticSamplerDefaults: Readonly<Omit<StaticSampler, 'shaderRegister'>> = {
  filter: SamplerFilter.Anisotropic,
  addressU: TextureAddressMode.Wrap,
  addressV: TextureAddressMode.Wrap,
  addressW: TextureAddressMode.Wrap,
  mipLODBias: 0,
  maxAnisotropy: 16,
  comparisonFunc: ComparisonFunc.LessEqual,
  borderColor: StaticBorderColor.OpaqueWhite,
  minLOD: 0,
  maxLOD: 3.4028234663852886e38,
  registerSpace: 0,
  visibility: ShaderVisibility.All,
};
