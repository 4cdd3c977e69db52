import {
  ComparisonFunc,
  enumName,
  RootSignatureVersion,
  SamplerFilter,
  StaticBorderColor,
  type StaticSampler,
  StaticSamplerFlag,
  TextureAddressMode,
} from '@dxcontainer/format';
import type { Report } from './fault';
import { printDecimal } from './print';

// A filter is its reduction (plain, comparison, minimum, maximum) and its sampling, in separate bits.
const reductionBits = 0x180;
const isComparison = (filter: number): boolean => (filter & reductionBits) === SamplerFilter.ComparisonMinMagMipPoint;

/** Whether a sampler's border colour is one of the two that only integer formats have. */
export function hasIntegerBorder({ borderColor }: StaticSampler): boolean {
  return borderColor === StaticBorderColor.OpaqueBlackUint || borderColor === StaticBorderColor.OpaqueWhiteUint;
}

function checkNonNormalized(sampler: StaticSampler, report: Report): void {
  const need = (field: keyof StaticSampler, what: string): void =>
    report('rootsig-sampler', `with NON_NORMALIZED_COORDINATES, ${field} must be ${what}`, field);
  const sampling = sampler.filter & ~reductionBits;
  const isPlain = sampling === SamplerFilter.MinMagMipPoint || sampling === SamplerFilter.MinMagLinearMipPoint;
  if (!isPlain || isComparison(sampler.filter)) {
    need('filter', 'FILTER_MIN_MAG_MIP_POINT or FILTER_MIN_MAG_LINEAR_MIP_POINT, or their MINIMUM or MAXIMUM form');
  }
  for (const field of ['minLOD', 'maxLOD'] as const) if (sampler[field] !== 0) need(field, '0');
  for (const field of ['addressU', 'addressV'] as const) {
    if (sampler[field] !== TextureAddressMode.Clamp && sampler[field] !== TextureAddressMode.Border) {
      need(field, 'TEXTURE_ADDRESS_CLAMP or TEXTURE_ADDRESS_BORDER');
    }
  }
}

function checkSamplerFlags(sampler: StaticSampler, version: number, report: Report): void {
  const flags = sampler.flags ?? 0;
  if (version < RootSignatureVersion['1.2']) {
    if (flags !== 0) report('rootsig-flags', 'the flags of a static sampler need version 1.2', 'flags');
    return;
  }
  if (flags & StaticSamplerFlag.NonNormalizedCoordinates) checkNonNormalized(sampler, report);
  if ((flags & StaticSamplerFlag.UintBorderColor) === 0) {
    if (hasIntegerBorder(sampler)) {
      report('rootsig-sampler', 'in version 1.2, a _UINT border colour needs flags = UINT_BORDER_COLOR', 'borderColor');
    }
  } else if (!hasIntegerBorder(sampler) && sampler.borderColor !== StaticBorderColor.TransparentBlack) {
    const reason = 'with UINT_BORDER_COLOR, borderColor must be transparent black or one of the _UINT colours';
    report('rootsig-sampler', reason, 'borderColor');
  }
}

/** Checks what is particular to a static sampler. */
export function checkSampler(sampler: StaticSampler, version: number, report: Report): void {
  const refuse = (field: keyof StaticSampler, allowed: string): void =>
    report('rootsig-value', `${field} is ${printDecimal(Number(sampler[field]))}, but must be ${allowed}`, field);
  if (!(sampler.mipLODBias >= -16 && Math.fround(sampler.mipLODBias) <= Math.fround(15.99))) {
    refuse('mipLODBias', 'from -16 to 15.99');
  }
  if (sampler.maxAnisotropy > 16) refuse('maxAnisotropy', 'from 0 to 16');
  for (const field of ['minLOD', 'maxLOD'] as const) if (Number.isNaN(sampler[field])) refuse(field, 'a number');
  if (isComparison(sampler.filter) && sampler.comparisonFunc === ComparisonFunc.None) {
    report('rootsig-sampler', 'a comparison filter needs a comparisonFunc', 'comparisonFunc');
  } else if (isComparison(sampler.filter) && enumName(ComparisonFunc, sampler.comparisonFunc) === undefined) {
    report('rootsig-value', `comparisonFunc has the unknown value ${sampler.comparisonFunc}`, 'comparisonFunc');
  }
  checkSamplerFlags(sampler, version, report);
}
