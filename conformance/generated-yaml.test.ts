import { ShaderKind } from '@dxcontainer/format';
import { fromYaml, toYaml } from '@dxcontainer/yaml';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { peer } from './corpus';
import { llvmDocument } from './generated-yaml';

// LLVM 22 has no node stage.
const stages = Object.entries(ShaderKind).filter(([, stage]) => stage !== ShaderKind.Node);

test.each(stages)('generated YAML of a %s shader gives what LLVM gives, in both directions', (_, stage) => {
  for (const psvVersion of [0, 1, 2, 3]) {
    for (const rootSignatureVersion of [1, 2, 3]) {
      const seed = stage * 100 + psvVersion * 10 + rootSignatureVersion;
      for (const yaml of fc.sample(llvmDocument(psvVersion, stage, rootSignatureVersion), { seed, numRuns: 3 })) {
        const written = peer('yaml2obj-22', [], yaml);
        expect(written.stderr).toBe('');
        expect(fromYaml(yaml)).toEqual(written.bytes);
        const printed = peer('obj2yaml-22', [], written.bytes);
        const ours = toYaml(written.bytes, { llvm: true });
        if (printed.ok) expect(ours).toBe(printed.stdout);
        // obj2yaml 22 cannot read a root descriptor of version 1.2, which yaml2obj writes.
        else expect(printed.stderr).toContain('Invalid Root Signature version: 3');
        expect(fromYaml(toYaml(written.bytes))).toEqual(written.bytes);
      }
    }
  }
});
