import {
  DxError,
  expectObject,
  printEnum,
  RootParameterType,
  type RootSignature,
  RootSignatureVersion,
  StaticSamplerFlag,
} from '@dxcontainer/format';
import { listRootBindings, nameBinding, type RootBinding } from './bindings';
import { defaultFlags } from './flags';
import { fieldsOf } from './grammar';
import { hasIntegerBorder } from './samplers';

/** The flags that say the same in another version, or `lost`. */
function convertFlags(binding: RootBinding, from: number, to: number): number | undefined | 'lost' {
  const { element } = binding;
  const { flags } = fieldsOf(element);
  if ('borderColor' in element) {
    // Before 1.2 the border colour alone says that it is an integer.
    const implied = hasIntegerBorder(element) ? StaticSamplerFlag.UintBorderColor : 0;
    if (to === RootSignatureVersion['1.2']) return (flags ?? 0) | implied;
    return ((flags ?? 0) & ~implied) === 0 ? undefined : 'lost';
  }
  const volatile = defaultFlags(binding, RootSignatureVersion['1.0']);
  if (from === RootSignatureVersion['1.0']) return volatile;
  if (to !== RootSignatureVersion['1.0']) return flags;
  return !flags || flags === volatile ? undefined : 'lost';
}

/**
 * The same root signature in another version. Throws a `DxError` for flags that the version cannot hold.
 *
 * @example
 * convertRootSignature(signature, RootSignatureVersion['1.0']);
 */
export function convertRootSignature(signature: RootSignature, version: number): RootSignature {
  expectObject(signature, 'signature');
  if (version === signature.version) return signature;
  const converted: RootSignature = {
    version,
    flags: signature.flags,
    parameters: signature.parameters.map((parameter) =>
      parameter.type === RootParameterType.DescriptorTable
        ? { ...parameter, ranges: parameter.ranges.map((range) => ({ ...range })) }
        : { ...parameter },
    ),
    staticSamplers: signature.staticSamplers.map((sampler) => ({ ...sampler })),
  };
  const losing: string[] = [];
  for (const binding of listRootBindings(converted)) {
    if (binding.kind === 'constants') continue;
    const flags = convertFlags(binding, signature.version, version);
    if (flags === 'lost') losing.push(nameBinding(binding));
    else fieldsOf(binding.element).flags = flags;
  }
  if (losing.length === 0) return converted;
  const names = losing.slice(0, 10).join(', ') + (losing.length > 10 ? ` and ${losing.length - 10} more` : '');
  const reason = `version ${printEnum(RootSignatureVersion, version)} cannot hold the flags of ${names}`;
  throw new DxError('rootsig-lossy', `${reason}, so their meaning would be lost`);
}
