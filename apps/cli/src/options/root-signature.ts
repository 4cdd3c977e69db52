import { type Command, InvalidArgumentError, Option, type OptionValues } from '@commander-js/extra-typings';
import { isShaderProfile } from '@dxcontainer/root-signature';
import { list } from './values';

/** The options that say how to read a root signature. */
export type RootSignatureFlags = {
  rsVersion?: '1.0' | '1.1' | '1.2';
  macro?: string;
  entry?: string;
  target?: string;
  define?: string[];
  include?: string[];
  unchecked?: boolean;
};

function profile(value: string): string {
  if (isShaderProfile(value)) return value;
  throw new InvalidArgumentError('It takes a profile, such as ps_6_6 or lib_6_8.');
}

/** Adds those options to a command, all but `--unchecked`, whose help differs from one command to the next. */
export function withRootSignatureOptions<Args extends unknown[], Own extends OptionValues>(
  syntax: Command<Args, Own>,
): Command<Args, Own & RootSignatureFlags> {
  const version = 'compile text for this version (default 1.1), and convert other forms to it';
  syntax
    .optionsGroup('Reading a root signature:')
    .addOption(new Option('--rs-version <version>', version).choices(['1.0', '1.1', '1.2']))
    .option('--macro <name>', 'take the root signature of this macro')
    .option('--entry <name>', 'take the root signature of this function or subobject')
    .option('-T, --target <profile>', "define DXC's macros for this profile, such as ps_6_6", profile)
    .option('-D, --define <name=value>', 'define a macro; may be repeated', list)
    .option('-I, --include <dir>', 'also look for includes in this folder; may be repeated', list);
  return syntax as Command<Args, Own & RootSignatureFlags>;
}
