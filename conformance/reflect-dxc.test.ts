import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { reflect } from '@dxcontainer/reflect';
import { test } from 'vitest';
import { readBytes } from '../tests/support/fixtures';
import { expectAsDumped } from '../tests/support/reflect-dump';
import { corpusFiles } from './corpus';

// DXC's own reflection is wrong for the shaders of reflection-traps.hlsl. The unit tests hold those to their source.
const dumps = corpusFiles(/\.reflection\.txt$/).filter((path) => !basename(path).startsWith('reflection-traps.'));

test.each(dumps)('agrees with %s', (path) => {
  expectAsDumped(reflect(readBytes(path.replace(/reflection\.txt$/, 'dxil'))), readFileSync(path, 'utf8'));
});
