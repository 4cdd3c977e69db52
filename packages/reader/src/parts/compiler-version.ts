import { type CompilerVersion, compilerVersionHeader, type Part } from '@dxcontainer/format';
import { decodeUtf8 } from '@dxcontainer/format/text';
import { PartReader } from '../part-reader';

/** Reads a VERS part. */
export function readCompilerVersion(part: Part): CompilerVersion {
  const reader = new PartReader(part);
  const { stringsSize, ...numbers } = reader.record(compilerVersionHeader);
  const [commitSha, customVersion = ''] = decodeUtf8(reader.bytes(stringsSize, 'version strings')).split('\0', 2);
  return { ...numbers, commitSha, customVersion };
}
