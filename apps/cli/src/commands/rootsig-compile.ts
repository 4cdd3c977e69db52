import { basename } from 'node:path';
import { Command, Option } from '@commander-js/extra-typings';
import { type Diagnostic, diagnosticOf, type RootSignature } from '@dxcontainer/format';
import {
  compileRootSignatureMetadata,
  listRootSignatures,
  loadRootSignature,
  type RootSignatureOptions,
  writeRootSignatureContainer,
} from '@dxcontainer/operations';
import { writeRootSignature } from '@dxcontainer/writer';
import type { Output } from '../batch/task';
import { taskCommand } from '../command';
import { rootSignatureOptions, rootSignatures } from '../input/root-signatures';
import { withRootSignatureOptions } from '../options/root-signature';
import { UsageError } from '../usage';

const syntax = withRootSignatureOptions(
  new Command('compile')
    .description('Compile a root signature in any form to a binary or to LLVM metadata')
    .argument('[inputs...]')
    .addOption(
      new Option('--emit <form>', 'what to write')
        .choices(['container', 'part', 'metadata'])
        .default('container' as const),
    )
    .option('--all', 'with --out-dir, write every root signature of a file, each under its own name')
    .option('--unchecked', 'do not validate'),
);

export default taskCommand(syntax, 'containers', (flags) => {
  const { emit, all, outDir } = flags;
  if (all && outDir === undefined) throw new UsageError('--all needs --out-dir');
  const suffix = emit === 'metadata' ? '.ll' : '.bin';

  function compile(bytes: Uint8Array, options: RootSignatureOptions, loaded?: RootSignature): Output {
    if (emit === 'metadata') return { output: compileRootSignatureMetadata(bytes, options) };
    const signature = loaded ?? loadRootSignature(bytes, options);
    return emit === 'part'
      ? { output: writeRootSignature(signature), kind: 'binary' }
      : { output: writeRootSignatureContainer(signature), kind: 'container' };
  }

  return {
    reads: rootSignatures,
    depth: 'interface',
    outputName: (name) => name + suffix,
    run(input) {
      const notices: Diagnostic[] = [];
      const options = rootSignatureOptions(flags, input, notices);
      if (!all) return { ...compile(input.bytes, options), notices };
      const listed = listRootSignatures(input.bytes, options);
      const errors = listed.flatMap((each) => each.errors.map(diagnosticOf));
      const files = listed
        .filter((each) => each.errors.length === 0)
        .map(({ name = basename(input.name), choice, signature }) => ({
          name: name + suffix,
          ...compile(input.bytes, { ...options, ...choice }, signature),
        }));
      // A shader's own root signature has no name, and needs no folder.
      const written = listed.length === 1 && listed[0].name === undefined ? files[0] : { files };
      return { ...written, notices: [...notices, ...errors], failed: errors.length > 0 };
    },
  };
});
