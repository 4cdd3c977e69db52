import type { Finding, Mend } from '@dxcontainer/check';
import type { Diagnostic } from '@dxcontainer/format';
import type { Item } from '../input/source';

/** Packages name no command or option. By the code of an error or a notice, this is what the command line adds. */
const hints: Partial<Record<string, string | ((found: Diagnostic) => string | undefined)>> = {
  'include-not-found': '-I adds a folder, and -D defines a macro',
  'output-exists': '--force replaces it',
  'failed-check': '--unchecked writes it all the same',
  'no-subobjects': 'give the library with --base, or make the listing with "disassemble --exact"',
  'rounded-listing':
    '"disassemble --exact" makes one. Or give its shader with --base, or accept the loss with --rounded',
  'ambiguous-literal': '--rounded takes it as it is written',
  'digest-stale': '"dxcontainer sign" mends that',
  'parts-not-derived': '"dxcontainer assemble" derives them from the new code',
  'bad-part-content': '--unchecked sets it all the same, and "dxcontainer assemble" takes a listing',
  'source-left': ({ part }) => part && `${part === 'PRIV' ? '--private' : `--part ${part}`} removes that part`,
  effect: '"dxcontainer unpack --nested" writes out the shaders in it',
  'no-program': '"dxcontainer info" shows what it holds, and "dxcontainer rootsig print" a root signature',
  'rootsig-needs-target': '-T PROFILE gives the target, such as ps_6_6',
  'rootsig-ambiguous':
    '--entry NAME takes a function or a subobject, --macro NAME a macro, and "rootsig compile --all" each one',
  'yaml-documents': '--docnum N picks one',
  'yaml-macro': '-D NAME=VALUE defines it',
  'part-overflow': '--unchecked writes it all the same',
};

/** A diagnostic's message, followed by what to do about it on the command line. */
export function withHint(found: Diagnostic): string {
  const entry = hints[found.code];
  // A check's findings are whole sentences, and carry their own advice.
  const hint = found.message.endsWith('.') ? undefined : typeof entry === 'function' ? entry(found) : entry;
  return hint === undefined ? found.message : `${found.message}; ${hint}`;
}

/** The file that a finding is about. */
export interface Subject extends Pick<Item, 'isEnclosed' | 'variable'> {
  label: string;
  path: string;
  /** The label of the stage before it in a pipeline. */
  previous?: string;
}

/** A name as a shell takes it. */
function quoted(name: string): string {
  const plain = name.replace(/^-/, './-');
  return /^[\p{L}\d_.,:/\\+=@-]+$/u.test(plain) ? plain : `'${plain.replaceAll("'", "'\\''")}'`;
}

/** The command that mends a finding. Only a plain container can be edited in place. */
function commandFor(mend: Mend, found: Finding, { label, path, isEnclosed, variable, previous = '' }: Subject): string {
  const input = path === '-' ? '-' : quoted(label);
  const isPlain = !isEnclosed && path !== '-' && found.code !== 'bare-part';
  const output = isPlain ? '--in-place' : variable === undefined ? '-o mended.cso' : '--header -o mended.h';
  const commands: Record<Mend, string> = {
    sign: `sign ${input} ${output}`,
    assemble: `assemble ${input} ${output}`,
    'compile-root-signature': `rootsig compile ${input} ${output}`,
    unpack: `unpack --nested ${input} --out-dir unpacked`,
    'link-to': `remap ${input} --link-to ${quoted(previous)} ${output}`,
  };
  return commands[mend];
}

/** A finding whose message ends with the command that mends it, if there is one. */
export function withAdvice(found: Finding, subject: Subject): Finding {
  if (found.mend === undefined) return found;
  return { ...found, message: `${found.message} Run "dxcontainer ${commandFor(found.mend, found, subject)}".` };
}
