import { attempt } from '@dxcontainer/format';
import { hasRanges } from '../read/bindings';
import type { Sm5Version } from '../tokens/model';
import { writeInstruction } from '../write/instruction';
import { TokenWriter } from '../write/token-writer';
import { Scanner } from './scanner';
import { parseStatement } from './statement';

/** Makes a test of whether the text of one instruction assembles to given bytes. The exact listing proves each line so. */
export function makeLineTest(version: Sm5Version): (text: string, bytes: Uint8Array) => boolean {
  const writer = new TokenWriter();
  const start = writer.at;
  return (text, bytes) => {
    writer.at = start;
    const context = { scanner: new Scanner(text), hasRanges: hasRanges(version), isFromFxc: false, rounded: [] };
    const error = attempt(() => writeInstruction(writer, parseStatement(context)));
    return error === undefined && writer.holds(start, bytes);
  };
}
