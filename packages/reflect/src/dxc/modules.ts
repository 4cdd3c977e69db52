import type { Part } from '@dxcontainer/format';
import { findPart, holdsModule } from '@dxcontainer/reader';
import { isCodeReplaced } from '../replaced/is-code-replaced';
import type { Guard } from '../source';
import type { PartModule, ShaderView } from '../view';

/**
 * The module that runs, and the one that best describes it, which may be the same. STAT and ILDB are passed over once
 * the code has been replaced.
 */
export function readModules(
  view: ShaderView,
  guard: Guard,
): { running: PartModule; described: PartModule } | undefined {
  const read = (part: Part | undefined): PartModule | undefined => part && guard(() => view.module(part));
  const [code, debug, stat] = ['DXIL', 'ILDB', 'STAT'].map((name) => findPart(view, name));
  const running = read(code ?? debug);
  const describing = [stat && holdsModule(stat) ? stat : undefined, code && debug].filter(Boolean);
  if (running !== undefined && (describing.length === 0 || isCodeReplaced(view)))
    return { running, described: running };
  for (const part of describing) {
    const described = read(part);
    if (described !== undefined) return { running: running ?? described, described };
  }
  return running && { running, described: running };
}
