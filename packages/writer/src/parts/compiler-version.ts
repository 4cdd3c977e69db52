import { type CompilerVersion, compilerVersionHeader } from '@dxcontainer/format';
import { PartWriter } from '../part-writer';
import { stringsInOrder } from '../string-table';

/** Writes a VERS part. A stated size of its strings is written in place of the real one. */
export function writeCompilerVersion(version: CompilerVersion, statedSize?: number): Uint8Array {
  const strings = stringsInOrder([version.commitSha, version.customVersion]).bytes;
  const writer = new PartWriter();
  writer.record(compilerVersionHeader, { ...version, stringsSize: statedSize ?? strings.length });
  writer.bytes(strings);
  writer.align();
  return writer.finish();
}
