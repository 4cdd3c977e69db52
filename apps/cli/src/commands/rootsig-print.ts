import { printable } from '@dxcontainer/format';
import { describeRootSignatures } from '@dxcontainer/operations';
import type { SharedOptions, Task } from '../command';
import { checkMacroName, type RootSignatureFlags, rootSignatureOptions, rootSignatures } from '../io/root-signatures';

export function createTask(flags: SharedOptions & RootSignatureFlags & { table?: boolean; asMacro?: string }): Task {
  const { table, asMacro, outDir } = flags;
  checkMacroName(asMacro);
  return {
    reads: rootSignatures,
    outputName: (name) => `${name}.txt`,
    joins: 'text',
    run(input) {
      const notices: string[] = [];
      const { text, faults } = describeRootSignatures(input.bytes, {
        ...rootSignatureOptions(flags, input, notices),
        table,
        asMacro,
      });
      for (const { reason } of faults) notices.push(`the root signature is not valid: ${reason}`);
      return {
        output: input.inBatch && outDir === undefined ? `// ${printable(input.label)}:\n${text}\n` : text,
        notices,
      };
    },
  };
}
