import { checkShader } from '@dxcontainer/check';
import { printListing } from '@dxcontainer/disassemble';
import { attempt } from '@dxcontainer/format';
import { signInPlace } from '@dxcontainer/hash';
import { readContainer, readWholeContainer } from '@dxcontainer/reader';
import { writeContainer } from '@dxcontainer/writer';
import { readBytes } from '../tests/support/fixtures';

/** A shader grown by a PRIV part, which repeats the file's own bytes so that their spread of values is real. */
export function withPrivateData(path: string, size: number): Uint8Array {
  const bytes = readBytes(path);
  const data = Buffer.alloc(size, bytes.subarray(4));
  return signInPlace(writeContainer([...readContainer(bytes).parts, { name: 'PRIV', data }]));
}

/** A pixel shader from FXC with a constant buffer, a texture and a multiplication, whose last part is STAT. */
export function findFxcShader(files: string[]): string {
  const found = files.find((path) => {
    const bytes = readBytes(path);
    const names = attempt(() =>
      readWholeContainer(bytes)
        .parts.map(({ name }) => name)
        .join(),
    );
    if (names !== 'RDEF,ISGN,OSGN,SHEX,STAT' || checkShader(bytes).length > 0) return false;
    return /^ps_5_0$[\s\S]*^dcl_constantbuffer[\s\S]*^dcl_resource[\s\S]*^mul /m.test(printListing(bytes));
  });
  if (found === undefined) throw new Error('the corpus has no plain pixel shader from FXC');
  return found;
}
