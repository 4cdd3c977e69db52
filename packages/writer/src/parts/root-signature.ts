import {
  DxError,
  descriptorRange,
  descriptorTableHeader,
  type RootParameter,
  RootParameterType,
  type RootSignature,
  rootConstants,
  rootDescriptor,
  rootParameterHeader,
  rootSignatureHeader,
  sizeOf,
  staticSampler,
  whyNoRootSignatureVersion,
} from '@dxcontainer/format';
import { PartWriter } from '../part-writer';

function parameterSize(parameter: RootParameter, version: number): number {
  if (parameter.type === RootParameterType.DescriptorTable) {
    return sizeOf(descriptorTableHeader) + parameter.ranges.length * sizeOf(descriptorRange, version);
  }
  return parameter.type === RootParameterType.Constants32Bit ? sizeOf(rootConstants) : sizeOf(rootDescriptor, version);
}

function writeParameter(writer: PartWriter, parameter: RootParameter, version: number): void {
  if (parameter.type === RootParameterType.DescriptorTable) {
    const rangesOffset = writer.at + sizeOf(descriptorTableHeader);
    writer.record(descriptorTableHeader, { numRanges: parameter.ranges.length, rangesOffset });
    for (const range of parameter.ranges) writer.record(descriptorRange, range, version);
  } else if (parameter.type === RootParameterType.Constants32Bit) writer.record(rootConstants, parameter);
  else writer.record(rootDescriptor, parameter, version);
}

/** Writes an RTS0 part, laid out as DXC, FXC and LLVM all do. It is not validated, and flags newer than its version are not written. */
export function writeRootSignature({ version, flags, parameters, staticSamplers }: RootSignature): Uint8Array {
  const unknown = whyNoRootSignatureVersion(version);
  if (unknown !== undefined) throw new DxError('unknown-version', unknown);
  const parametersOffset = sizeOf(rootSignatureHeader);
  let end = parametersOffset + parameters.length * sizeOf(rootParameterHeader);
  const headers = parameters.map((parameter) => {
    const offset = end;
    end += parameterSize(parameter, version);
    return { type: parameter.type, visibility: parameter.visibility, offset };
  });
  const writer = new PartWriter(end + staticSamplers.length * sizeOf(staticSampler, version));
  writer.record(rootSignatureHeader, {
    version,
    numParameters: parameters.length,
    parametersOffset,
    numStaticSamplers: staticSamplers.length,
    staticSamplersOffset: end,
    flags,
  });
  for (const header of headers) writer.record(rootParameterHeader, header);
  for (const parameter of parameters) writeParameter(writer, parameter, version);
  for (const sampler of staticSamplers) writer.record(staticSampler, sampler, version);
  return writer.finish();
}
