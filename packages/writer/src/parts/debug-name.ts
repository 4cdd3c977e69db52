import { type DebugName, debugNameHeader } from '@dxcontainer/format';
import { encodeUtf8 } from '@dxcontainer/format/text';
import { PartWriter } from '../part-writer';

/** Writes an ILDN part. A stated length is written in place of the real one. */
export function writeDebugName({ name, flags }: DebugName, statedLength?: number): Uint8Array {
  const encoded = encodeUtf8(name);
  const writer = new PartWriter();
  writer.record(debugNameHeader, { flags, nameLength: statedLength ?? encoded.length });
  writer.bytes(encoded);
  writer.skip(1);
  writer.align();
  return writer.finish();
}
