import { type DebugName, debugNameHeader, type Part } from '@dxcontainer/format';
import { decodeUtf8 } from '@dxcontainer/format/text';
import { PartReader } from '../part-reader';

/** Reads an ILDN part. */
export function readDebugName(part: Part): DebugName {
  const reader = new PartReader(part);
  const { flags, nameLength } = reader.record(debugNameHeader);
  return { name: decodeUtf8(reader.bytes(nameLength, 'debug name')), flags };
}
