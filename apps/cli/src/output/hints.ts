import type { Item } from '../input/source';

/** What a message is about. */
export interface Subject extends Pick<Item, 'isEnclosed' | 'variable'> {
  /** The path, and the item's name where the file holds several. */
  label: string;
}

/** Packages name no command or option. By the code of an error or a notice, this is what the command line adds. */
const hints: Partial<Record<string, string>> = {
  'include-not-found': '-I adds a folder, and -D defines a macro',
  'output-exists': '--force replaces it',
  'failed-check': '--unchecked writes it all the same',
  'no-subobjects': 'give the library with --base, or make the listing with "disassemble --exact"',
  'rounded-listing':
    'make the listing with "disassemble --exact", give its shader with --base, or accept the loss with --rounded',
  'ambiguous-literal': '--rounded takes it as it is written',
  effect: '"dxcontainer unpack --nested" writes out the shaders in it',
  'no-program': '"dxcontainer info" shows what it holds, and "dxcontainer rootsig print" a root signature',
  'rootsig-needs-target': '-T PROFILE gives the target, such as ps_6_6',
  'rootsig-ambiguous':
    '--entry NAME takes a function or a subobject, --macro NAME a macro, and "rootsig compile --all" each one',
  'yaml-documents': '--docnum N picks one',
  'yaml-macro': '-D NAME=VALUE defines it',
  'part-overflow': '--unchecked writes it all the same',
};

/** A message, followed by what to do about it on the command line. */
export function withHint(message: string, code: string): string {
  const hint = hints[code];
  return hint === undefined ? message : `${message}; ${hint}`;
}
