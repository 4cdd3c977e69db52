import { readModule } from '@dxcontainer/bitcode';
import { expect, test } from 'vitest';
import { peer } from './corpus';

test.each([14, 22])('bitcode from LLVM %d is named as such', (version) => {
  const { bytes } = peer(`llvm-as-${version}`, [], 'define void @main() { ret void }');
  expect(() => readModule(bytes)).toThrow(new RegExp(`a newer LLVM \\(LLVM${version}`));
});
