import { compileRootSignature, compileRootSignatureMetadata, loadRootSignature } from '@dxcontainer/operations';
import { writeRootSignature } from '@dxcontainer/writer';
import type { Task } from '../command';
import { type RootSignatureFlags, rootSignatureOptions, rootSignatures } from '../io/root-signatures';

export function createTask(flags: RootSignatureFlags & { emit?: 'container' | 'part' | 'metadata' }): Task {
  const { emit } = flags;
  return {
    reads: rootSignatures,
    outputName: (name) => name + (emit === 'metadata' ? '.ll' : '.bin'),
    run(input) {
      const notices: string[] = [];
      const options = rootSignatureOptions(flags, input, notices);
      if (emit === 'metadata') return { output: compileRootSignatureMetadata(input.bytes, options), notices };
      if (emit === 'part')
        return { output: writeRootSignature(loadRootSignature(input.bytes, options)), kind: 'binary', notices };
      return { output: compileRootSignature(input.bytes, options), kind: 'container', notices };
    },
  };
}
