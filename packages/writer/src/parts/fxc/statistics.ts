import { expectObject, type Statistics, statistics } from '@dxcontainer/format';
import { PartWriter } from '../../part-writer';

/** Writes FXC's STAT part. It takes the longer form of Shader Model 5 when `instanceCount` is given. */
export function writeStatistics(counts: Statistics): Uint8Array {
  expectObject(counts, 'counts');
  const writer = new PartWriter();
  writer.record(statistics, counts, counts.instanceCount === undefined ? 0 : 1);
  return writer.finish();
}
