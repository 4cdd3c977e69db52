import { checkDxilShader, type Finding } from '@dxcontainer/check';
import type { Part, Place } from '@dxcontainer/format';
import { findPart } from '@dxcontainer/reader';
import { type ShaderView, viewShader } from '@dxcontainer/reflect';
import type { Base } from './dxil-base';
import type { Built } from './dxil-container';
import { judgeErrors } from './refuse-errors';
import type { Finished, FinishOptions } from './result';

/** What the check of an edit needs to know of it. */
export interface Judging extends FinishOptions {
  /** The shader before the edit, whose errors do not block it. */
  base: Base | undefined;
  /** Where a finding lies in the text that the user wrote, if anywhere. */
  placeOf?(finding: Finding): Place | undefined;
}

const errorsOf = (view: ShaderView): Finding[] => checkDxilShader(view).filter(({ severity }) => severity === 'error');

/**
 * Checks code and its root signature, and gives as warnings the errors that the base already had. The other parts need
 * no check, since they were derived from the code.
 *
 * @throws FindingsError with the errors that are new.
 */
export function checkCode(view: ShaderView, { base, unchecked, placeOf }: Judging): Finished['notices'] {
  return unchecked ? [] : judgeErrors(errorsOf(view), () => (base === undefined ? [] : errorsOf(base.view)), placeOf);
}

/** Checks a result as `checkCode` does, without decoding its module again. */
export function checkBuilt({ container, notices, analysis }: Built, judging: Judging): Finished {
  const view = viewShader(container);
  view.adopt(findPart(view, 'DXIL') as Part, analysis);
  return { container, notices: [...notices, ...checkCode(view, judging)] };
}
