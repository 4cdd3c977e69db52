import { execSync } from 'node:child_process';
import { dxcontainer } from './harness';

/** A command that reads shaders, as the benchmark runs it. */
export interface BenchCommand {
  name: string;
  /** The part that a shader needs to be its input. */
  needs?: string;
  /** Whether it writes a file for each input, or else a report. */
  writesEach?: boolean;
  /** The command line after `dxcontainer`, but for the output. */
  line?(input: string): string;
}

function yamlOf(input: string): string {
  execSync(`${dxcontainer} to-yaml "${input}" ${/\.\w+$/.test(input) ? '-o' : '--out-dir'} "${input}-yaml"`);
  return `${input}-yaml`;
}

export const benchCommands: BenchCommand[] = [
  { name: 'info' },
  { name: 'list' },
  { name: 'to-yaml', writesEach: true },
  { name: 'from-yaml', writesEach: true, line: (input) => `from-yaml "${yamlOf(input)}"` },
  { name: 'sign', writesEach: true },
  { name: 'reflect', writesEach: true },
  { name: 'disassemble', writesEach: true },
  { name: 'check' },
  { name: 'codegen --lang c', writesEach: true },
  { name: 'assemble', writesEach: true, needs: 'PSV0' },
  { name: 'strip --reflection', writesEach: true },
  { name: 'get-part STAT', writesEach: true, needs: 'STAT' },
  { name: 'set-part PRIV', writesEach: true, line: (input) => `set-part PRIV LICENSE "${input}"` },
  { name: 'rootsig print', writesEach: true, needs: 'RTS0' },
  { name: 'rootsig compile', writesEach: true, needs: 'RTS0' },
  { name: 'sources', needs: 'ILDB' },
  { name: 'unpack', writesEach: true },
  { name: 'diff', line: (input) => `diff "${input}" "${input}"` },
];

/** The shell command that runs one of them on a file or a folder. */
export function commandLine({ name, writesEach, line }: BenchCommand, input: string, output: string): string {
  return `${dxcontainer} ${line?.(input) ?? `${name} "${input}"`}${writesEach ? ` --out-dir "${output}"` : ''}`;
}
