import { type Part, type Statistics, statistics, versionBySize } from '@dxcontainer/format';
import { PartReader } from '../../part-reader';
import { holdsModule } from '../program';

/** Reads FXC's STAT part. DXC's holds a module, which `readProgram` reads. */
export function readStatistics(part: Part): Statistics {
  const reader = new PartReader(part);
  if (holdsModule(part)) reader.fail('wrong-part', 'this part holds a DXIL module, not counters');
  return reader.record(statistics, Math.max(0, versionBySize(statistics, part.data.length, 1)));
}
