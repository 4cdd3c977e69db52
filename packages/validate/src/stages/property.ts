import type { RuleCode } from '../codes';
import { atProperty, type Context, type Element, type Shader } from '../context';
import { quoted, stageName } from '../words';

/** Reports the faults of one property of a shader. */
export class Property {
  constructor(
    readonly context: Context,
    readonly shader: Shader,
    private readonly tags: number[],
  ) {}

  /** The message goes on from the shader's name. */
  fail(code: RuleCode, rest: string, isTolerated = false): void {
    const { stage, name } = this.shader.entry;
    this.context.report.add(
      code,
      `The ${stageName(stage)} shader ${quoted(name)} ${rest}`,
      atProperty(this.shader, ...this.tags),
      isTolerated,
    );
  }

  /** Reports a number outside its limits. A property that is left out counts as 0. */
  expectWithin(code: RuleCode, what: string, value = 0, least: number, most: number): void {
    if (!(value >= least && value <= most))
      this.fail(code, `has ${value} as its ${what}, which must be from ${least} to ${most}.`);
  }
}

/** The components of some elements together. */
export function componentsOf(elements: Element[]): number {
  return elements.reduce((sum, { rows, cols }) => sum + rows * cols, 0);
}
