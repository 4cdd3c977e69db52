import {
  descriptorRange,
  descriptorTableHeader,
  type Part,
  type RootParameter,
  RootParameterType,
  type RootSignature,
  type RootSignatureOffsets,
  rootConstants,
  rootDescriptor,
  rootParameterHeader,
  rootSignatureHeader,
  sizeOf,
  staticSampler,
  whyNoRootSignatureVersion,
} from '@dxcontainer/format';
import { PartReader } from '../part-reader';

/** Reads an RTS0 part, with the offsets that it states. */
export function readRootSignatureWithOffsets(part: Part): { signature: RootSignature; offsets: RootSignatureOffsets } {
  const reader = new PartReader(part);
  const header = reader.record(rootSignatureHeader);
  const { version, flags } = header;
  const unknown = whyNoRootSignatureVersion(version);
  if (unknown !== undefined) reader.fail('unknown-version', unknown, 0);
  const offsets = {
    parameters: header.parametersOffset,
    staticSamplers: header.staticSamplersOffset,
    ranges: [] as number[],
  };
  const headers = reader.seek(offsets.parameters).records(rootParameterHeader, header.numParameters);
  const parameters = headers.map(({ type, visibility, offset }, index): RootParameter => {
    reader.seek(offset);
    switch (type) {
      case RootParameterType.Constants32Bit:
        return { type, visibility, ...reader.record(rootConstants) };
      case RootParameterType.CBV:
      case RootParameterType.SRV:
      case RootParameterType.UAV:
        return { type, visibility, ...reader.record(rootDescriptor, version) };
      case RootParameterType.DescriptorTable: {
        const { numRanges, rangesOffset } = reader.record(descriptorTableHeader);
        offsets.ranges[index] = rangesOffset;
        return { type, visibility, ranges: reader.seek(rangesOffset).records(descriptorRange, numRanges, version) };
      }
      default: {
        const at = offsets.parameters + index * sizeOf(rootParameterHeader);
        return reader.fail('unknown-parameter-type', `root parameter ${index} has the unknown type ${type}`, at);
      }
    }
  });
  const staticSamplers = reader.seek(offsets.staticSamplers).records(staticSampler, header.numStaticSamplers, version);
  return { signature: { version, flags, parameters, staticSamplers }, offsets };
}

/** Reads an RTS0 part of version 1.0, 1.1 or 1.2. It is not validated. */
export function readRootSignature(part: Part): RootSignature {
  return readRootSignatureWithOffsets(part).signature;
}
