import {
  enumName,
  type Part,
  type RootParameter,
  RootParameterType,
  readRecord,
  rootSignatureHeader,
} from '@dxcontainer/format';
import { readRootSignatureWithOffsets } from '@dxcontainer/reader';
import { writeRootSignature } from '@dxcontainer/writer';
import type { PartForm, WriteContext } from './part-form';
import { type ParameterContent, type RootSignatureContent, rootSignatureCodec } from './root-signature-keys';

function readContent(part: Part, withCounts: boolean): RootSignatureContent {
  const { signature, offsets } = readRootSignatureWithOffsets(part);
  const parameters = signature.parameters.map((parameter, index): ParameterContent => {
    const { type, visibility } = parameter;
    if (type === RootParameterType.Constants32Bit) return { type, visibility, constants: parameter };
    if (type !== RootParameterType.DescriptorTable) return { type, visibility, descriptor: parameter };
    const { ranges } = parameter;
    return {
      type,
      visibility,
      table: withCounts ? { numRanges: ranges.length, rangesOffset: offsets.ranges[index], ranges } : { ranges },
    };
  });
  const { version, flags, staticSamplers } = signature;
  for (const sampler of staticSamplers) {
    // The text has one NaN, so a part with another must not seem to come back.
    for (const field of ['mipLODBias', 'minLOD', 'maxLOD'] as const)
      if (Number.isNaN(sampler[field])) sampler[field] = Number.NaN;
  }
  const content = {
    version,
    flags,
    parameters,
    staticSamplers: staticSamplers.length > 0 ? staticSamplers : undefined,
  };
  if (!withCounts) return content;
  return {
    ...content,
    numParameters: parameters.length,
    parametersOffset: offsets.parameters,
    numStaticSamplers: staticSamplers.length,
    staticSamplersOffset: offsets.staticSamplers,
  };
}

function parameterOf(content: ParameterContent, context: WriteContext): RootParameter {
  const { type, visibility, constants, descriptor, table } = content;
  const typeName =
    enumName(RootParameterType, type) ??
    context.fail(content, 'ParameterType', 'value-range', `there is no parameter type ${type}`);
  const payloads = { Constants: constants, Descriptor: descriptor, Table: table };
  const key =
    type === RootParameterType.DescriptorTable
      ? 'Table'
      : type === RootParameterType.Constants32Bit
        ? 'Constants'
        : 'Descriptor';
  for (const [name, payload] of Object.entries(payloads)) {
    if (name === key || payload === undefined) continue;
    context.fail(
      content,
      name,
      'yaml-unknown-key',
      `a ${typeName} parameter has no key "${name}"; did you mean "${key}"?`,
    );
  }
  const payload =
    payloads[key] ??
    context.fail(content, undefined, 'yaml-missing-key', `a ${typeName} parameter needs the key "${key}"`);
  return { ...payload, type, visibility } as RootParameter;
}

function checkFlagsFit(
  { version, parameters, staticSamplers = [] }: RootSignatureContent,
  context: WriteContext,
): void {
  const descriptors =
    version < 2
      ? parameters.flatMap<{ flags?: number }>(({ descriptor, table }) => descriptor ?? table?.ranges ?? [])
      : [];
  for (const owner of version < 3 ? [...descriptors, ...staticSamplers] : []) {
    if (owner.flags)
      context.lose(owner, undefined, `a root signature of Version ${version} has no room for these flags`);
  }
}

export const rootSignatureForm: PartForm<RootSignatureContent> = {
  key: 'RootSignature',
  names: ['RTS0'],
  llvmNames: ['RTS0'],
  codec: rootSignatureCodec,
  read: (part) => readContent(part, false),
  readLikeLlvm: (part) => readContent(part, true),
  write(content, context) {
    const { version, flags = 0, staticSamplers = [] } = content;
    const parameters = content.parameters.map((parameter) => parameterOf(parameter, context));
    checkFlagsFit(content, context);
    const data = writeRootSignature({ version, flags, parameters, staticSamplers });
    const header = readRecord(rootSignatureHeader, data, 0);
    for (const [key, field] of [
      ['RootParametersOffset', 'parametersOffset'],
      ['StaticSamplersOffset', 'staticSamplersOffset'],
    ] as const) {
      if (content[field] === undefined || content[field] === header[field]) continue;
      context.fail(
        content,
        key,
        'wrong-offset',
        `${key} is ${content[field]}, but must be ${header[field]}; it can be left out`,
      );
    }
    return data;
  },
};
