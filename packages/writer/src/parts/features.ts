import { featureInfo } from '@dxcontainer/format';
import { recordBytes } from '../part-writer';

/** Writes an SFI0 part from a set of `FeatureFlag` bits. */
export function writeFeatures(flags: bigint): Uint8Array {
  return recordBytes(featureInfo, { flags });
}
