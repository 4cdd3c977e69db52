import { join } from 'node:path';
import { findPart, readContainer } from '@dxcontainer/reader';
import { reflectOutline } from '@dxcontainer/reflect';
import { type Bench, compare, dxcontainer, fillFolder, forEachFile, listContainers } from '../harness';

/** Every shader has work to do, and no root signature that would refuse it. */
function isMovable(bytes: Uint8Array): boolean {
  const container = readContainer(bytes);
  const spaces = reflectOutline(container).outline.resources?.map(({ space }) => space) ?? [];
  return findPart(container, 'RTS0') === undefined && spaces.includes(0) && !spaces.includes(900);
}

export function run({ corpus, scratch }: Bench): void {
  const output = join(scratch, 'out');
  const folder = fillFolder(join(scratch, 'shaders'), listContainers(join(corpus, '../dxc-suite'), isMovable), 10_000);
  // The peer neither edits the text nor validates the result.
  const roundTrip = `sh -c 'dxc -dumpbin {} > "${output}/{}.ll" && dxa "${output}/{}.ll" -o "${output}/{}" > /dev/null'`;
  compare(
    'remap, 10,000 shaders',
    { command: `${dxcontainer} remap "${folder}" --bind space0=space900 --out-dir "${output}"`, output },
    'dxc -dumpbin, then dxa',
    { command: forEachFile(folder, roundTrip), output, tools: ['dxc', 'dxa'] },
    '4x',
    1,
  );
}
