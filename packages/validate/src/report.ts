import type { Module } from '@dxcontainer/bitcode';
import { MetadataError } from '@dxcontainer/dxil';
import { attempt, DxError, type Severity } from '@dxcontainer/format';
import { isAboutUnknown, type RuleCode, ruleSeverities } from './codes';
import type { Site, Violation } from './violation';

/** A damaged module can break a rule at every instruction, and nobody reads that far. */
const maxViolations = 500;

/** Gathers the violations of one module. */
export class Report {
  readonly violations: Violation[] = [];
  /** Set for a module to which the rules may not apply, such as a newer one. A violation is then only a warning. */
  isTentative = false;
  private readonly counts = { error: 0, warning: 0, note: 0 };

  constructor(private readonly module: Module) {}

  /** `isTolerated` marks a fault that DXC's validator lets pass. Signed shaders may have it, so it is only a warning. */
  add(code: RuleCode, message: string, site?: Site, isTolerated = false): void {
    if (this.isTentative && isAboutUnknown(code)) return;
    const stated = ruleSeverities[code];
    const severity = stated === 'error' && (isTolerated || this.isTentative) ? 'warning' : stated;
    const count = ++this.counts[severity];
    if (count <= maxViolations) this.push(code, severity, message, site);
    else if (severity === 'error' || this.isTentative)
      throw new DxError('limit', `there are over ${maxViolations} findings`);
  }

  /** Runs a step that reads the module, and reports its error under `code`. Returns undefined after an error. */
  reading<T>(code: RuleCode, step: () => T, site?: Site): T | undefined {
    const result = attempt(step);
    if (!(result instanceof DxError)) return result;
    if (result.code === 'limit') throw result;
    const { bitOffset } = result.place;
    const exact =
      result instanceof MetadataError && result.node !== undefined
        ? { metadata: result.node }
        : bitOffset
          ? { bitOffset }
          : {};
    this.add(code, `The module cannot be read: ${result.reason}.`, { ...site, ...exact });
    return undefined;
  }

  /** Says why the rest of the module was not checked. That is an error of its own, unless one is known already. */
  stop(reason: string): void {
    const message = `Validation stopped early: ${reason}.`;
    if (this.counts.error > 0 || this.isTentative) this.push('validation-stopped', 'note', message);
    else this.push('past-limit', 'error', message);
  }

  private push(code: RuleCode, severity: Severity, message: string, site?: Site): void {
    const { part } = this.module.source.origin;
    this.violations.push({ code, severity, message, ...(part === undefined ? {} : { part }), ...site });
  }
}
