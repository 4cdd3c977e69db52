import { Command } from '@commander-js/extra-typings';
import { deriveRootSignature } from '@dxcontainer/operations';
import { type Reflection, reflect } from '@dxcontainer/reflect';
import { printRootSignature } from '@dxcontainer/root-signature';
import type { Task } from '../batch/task';
import { taskCommand } from '../command';
import { interfaces } from '../input/programs';
import { identifier } from '../options/values';

const syntax = new Command('derive')
  .description('Print a small root signature that covers the given shaders')
  .argument('[shaders...]')
  .option('--as-macro <name>', 'print the HLSL as a #define of this name', identifier);

export default taskCommand(
  syntax,
  'one',
  ({ asMacro }): Task<Reflection> => ({
    reads: interfaces,
    depth: 'interface',
    joins: 'text',
    run: ({ bytes }) => ({ gathered: reflect(bytes) }),
    conclude({ gathered, failures, report }) {
      if (failures.length === 0) report({ output: printRootSignature(deriveRootSignature(gathered), asMacro) });
    },
  }),
);
