import { featureInfo, type Part } from '@dxcontainer/format';
import { PartReader } from '../part-reader';

/** Reads an SFI0 part: a set of `FeatureFlag` bits. */
export function readFeatures(part: Part): bigint {
  return new PartReader(part).record(featureInfo).flags;
}
