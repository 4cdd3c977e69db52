import type { CommandUnknownOpts } from '@commander-js/extra-typings';
import { UsageError } from '../usage';
import { list } from './values';

/**
 * Refuses three things that commander accepts, and that a script's empty variable or a slip is behind: an option given
 * twice, an empty value, and the next option taken as a value, as in `-o --in-place`.
 */
export function refuseDoubtfulOptions(syntax: CommandUnknownOpts, argv: string[]): void {
  for (const option of syntax.options) {
    let uses = 0;
    syntax.on(`option:${option.name()}`, (value?: string | null) => {
      if (value === '' || (value?.startsWith('--') && argv.includes(value))) {
        throw new UsageError(`${option.flags} needs a value`);
      }
      if (++uses > 1 && (option.parseArg as unknown) !== list)
        throw new UsageError(`${option.long ?? option.short} was given twice`);
    });
  }
}
