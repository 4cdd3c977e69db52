import { readFileSync } from 'node:fs';
import { reflect } from '@dxcontainer/reflect';
import { test } from 'vitest';
import { filesIn, fixturePath, readBytes } from '../../../tests/support/fixtures';
import { expectAsDumped } from '../../../tests/support/reflect-dump';

// DXC's own reflection is wrong for the shaders of reflection-traps.hlsl. dxc.test.ts holds those to their source.
test.each(filesIn(fixturePath('dxc'), /^(?!reflection-traps).*\.reflection\.txt$/))('agrees with %s', (path) => {
  expectAsDumped(reflect(readBytes(path.replace(/reflection\.txt$/, 'dxil'))), readFileSync(path, 'utf8'));
});
