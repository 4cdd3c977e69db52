import { expectObject, placed } from '@dxcontainer/format';
import { openEditable, wholeOutlineOf } from '../edit/open';
import { type Matches, type RequestOptions, unmatchedError } from '../edit/requests';
import { finishEdit } from '../finish/finish-edit';
import type { Finished } from '../finish/result';
import { remapModules } from './dxil';
import { remapFxcParts } from './fxc';
import { checkRemapRequests, planRemap, type RemapRequests } from './plan';
import { isChanged, isMoved } from './plan-semantics';

/**
 * Moves a compiled shader's resources to other registers, renames its semantics, or moves its inputs to where the stage
 * before puts its outputs. The code and every part that describes it change together, and the result is checked and
 * signed. It works alike for DXIL and for FXC's programs. A shader in which nothing changes comes back as it is.
 *
 * @example
 * const { container } = remap(pixelShader, { bind: { albedo: 't3,space1' }, linkTo: vertexShader });
 *
 * @throws `DxError`: `bad-request`, `unmatched-request`, `cannot-bind`, `cannot-rename` or `cannot-link`; and a
 * `FindingsError` for a result with new errors, such as an embedded root signature that no longer fits.
 */
export function remap(shader: Uint8Array, requests: RemapRequests, options: RequestOptions = {}): Finished & Matches {
  const { view, program } = openEditable(shader);
  expectObject(requests, 'requests');
  const previous = requests.linkTo && wholeOutlineOf(openEditable(requests.linkTo, 'linkTo').view);
  const plan = planRemap(wholeOutlineOf(view), checkRemapRequests(requests), previous);
  const { unmatched, names } = plan;
  if (unmatched.length > 0 && !options.partial) throw unmatchedError(unmatched[0], names);
  const rows = Object.values(plan.signatures).flat();
  if (plan.bindings.size === 0 && !rows.some(isChanged))
    return { container: new Uint8Array(shader), notices: [], unmatched, names };
  const edit =
    program.name === 'DXIL'
      ? { base: view, ...remapModules(view, program, plan), keepsDataFlow: !rows.some(isMoved) }
      : { base: shader, parts: remapFxcParts(view, program, plan) };
  return {
    ...placed({ part: program.name, offset: program.offset }, () => finishEdit(edit, options)),
    unmatched,
    names,
  };
}
