import { DescriptorRangeFlag, ResourceClass, RootSignatureVersion } from '@dxcontainer/format';
import type { RootBinding } from './bindings';
import type { Report } from './fault';

/** A root descriptor or a range. Their DATA flags have the same values. */
type Flagged = Pick<RootBinding, 'kind' | 'resourceClass'>;

const { DescriptorsVolatile, DataVolatile, DataStatic, DataStaticWhileSetAtExecute } = DescriptorRangeFlag;

/** What flags that are left out stand for. Version 1.0 has no flags, and takes everything to be volatile. */
export function defaultFlags({ kind, resourceClass }: Flagged, version: number): number {
  const isSampler = resourceClass === ResourceClass.Sampler;
  if (version === RootSignatureVersion['1.0']) {
    return (kind === 'range' ? DescriptorsVolatile : 0) | (isSampler ? 0 : DataVolatile);
  }
  if (isSampler) return 0;
  return resourceClass === ResourceClass.UAV ? DataVolatile : DataStaticWhileSetAtExecute;
}

function findConflict(binding: Flagged, flags: number, version: number): string | undefined {
  if (version === RootSignatureVersion['1.0']) {
    return flags === defaultFlags(binding, version)
      ? undefined
      : 'version 1.0 has no flags, and takes everything to be volatile; leave them out, or use version 1.1';
  }
  const data = flags & (DataVolatile | DataStatic | DataStaticWhileSetAtExecute);
  if (data !== 0 && binding.resourceClass === ResourceClass.Sampler) {
    return 'a sampler points at no data, so it takes no DATA flag';
  }
  if ((data & (data - 1)) !== 0) return 'only one DATA flag may be set';
  if ((flags & DescriptorsVolatile) === 0) return undefined;
  if (data === DataStatic) {
    return 'DESCRIPTORS_VOLATILE does not go with DATA_STATIC; DATA_STATIC_WHILE_SET_AT_EXECUTE does';
  }
  return flags & DescriptorRangeFlag.DescriptorsStaticKeepingBufferBoundsChecks
    ? 'only one DESCRIPTORS flag may be set'
    : undefined;
}

/** Checks that the flags of a root descriptor or a range go together in a version. */
export function checkFlags(binding: Flagged, flags: number | undefined, version: number, report: Report): void {
  const conflict = flags === undefined ? undefined : findConflict(binding, flags, version);
  if (conflict !== undefined) report('rootsig-flags', conflict, 'flags');
}
