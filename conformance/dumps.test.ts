import { equalBytes } from '@dxcontainer/format/bytes';
import { findContainers } from '@dxcontainer/unpack';
import { expect, test } from 'vitest';
import { readBytes } from '../tests/support/fixtures';
import { corpusFiles, peer, suiteFiles } from './corpus';

const files = [...corpusFiles(), ...suiteFiles()];
const dumpers = [
  'xxd',
  'xxd -a -u',
  'xxd -g1 -c32',
  'xxd -e',
  'xxd -d',
  'xxd -i',
  'xxd -p',
  'hexdump -C',
  'hexdump',
  'od -t x1',
  'od -A x -t x1z -v',
];

test.each(dumpers)('the output of %s gives back the container', (line) => {
  const [command, ...args] = line.split(' ');
  // Each program gets its own share of the files.
  const share = files.filter((_, index) => index % dumpers.length === dumpers.indexOf(line));
  const wrong = share.filter((path) => {
    const bytes = readBytes(path);
    const found = findContainers(peer(command, args, bytes).bytes);
    return found.length !== 1 || !equalBytes(found[0].bytes, bytes);
  });
  expect(share.length).toBeGreaterThan(0);
  expect(wrong).toEqual([]);
});
