import type { Diagnostic } from '@dxcontainer/format';
import { placed } from '@dxcontainer/format';
import { reflect } from '@dxcontainer/reflect';
import { openEditable } from '../edit/open';
import type { RequestOptions } from '../edit/requests';
import { type Matches, unmatchedError } from '../edit/requests';
import { finishEdit } from '../finish/finish-edit';
import type { Finished } from '../finish/result';
import { Constants } from './constants';
import { specializeModules } from './dxil';
import { specializeFxcParts } from './fxc';
import { buffersOf, checkSettings, findTarget, memberNamesOf, type Setting, type Settings } from './settings';

/** A shader whose members have become constants. */
export interface Specialized extends Matches {
  container: Uint8Array;
  notices: (Finished['notices'][number] | Diagnostic<'never-read'>)[];
}

/**
 * Turns each read of a constant buffer's member into a constant, so that a driver can fold it and drop the branches
 * that it rules out. The buffer keeps its layout and its register. It works alike for DXIL and for FXC's programs.
 *
 * @example
 * const { container } = specialize(shader, { 'Material.tint': [1, 0, 0], 'Frame.useFog': false });
 *
 * @throws `DxError`: `bad-request` for a value that does not fit its type, `unmatched-request`, and `cannot-specialize`
 * for a member that is also read at a computed index; and a `FindingsError` for a result with new errors.
 */
export function specialize(shader: Uint8Array, settings: Settings, options: RequestOptions = {}): Specialized {
  const { view, program } = openEditable(shader);
  const buffers = buffersOf(reflect(view));
  const constants = new Constants();
  const matched: Setting[] = [];
  const unmatched: string[] = [];
  for (const setting of checkSettings(settings)) {
    const target = findTarget(buffers, setting);
    if (target === undefined) unmatched.push(setting.text);
    else {
      constants.add(setting, target);
      matched.push(setting);
    }
  }
  const names = memberNamesOf(buffers);
  if (unmatched.length > 0 && !options.partial) throw unmatchedError(unmatched[0], names);
  if (matched.length === 0) return { container: new Uint8Array(shader), notices: [], unmatched, names };

  const edit =
    program.name === 'DXIL'
      ? { base: view, ...specializeModules(view, program, constants) }
      : { base: shader, parts: specializeFxcParts(view, program, constants) };
  const unread = matched
    .filter((setting) => !constants.used.has(setting))
    .map(
      ({ from }): Diagnostic<'never-read'> => ({
        code: 'never-read',
        severity: 'note',
        message: `the code never reads ${from}`,
      }),
    );
  const { container, notices } =
    constants.used.size > 0
      ? placed({ part: program.name, offset: program.offset }, () => finishEdit(edit, options))
      : { container: new Uint8Array(shader), notices: [] };
  return { container, notices: [...unread, ...notices], unmatched, names };
}
