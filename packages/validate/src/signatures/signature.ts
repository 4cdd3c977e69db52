import { ShaderKind } from '@dxcontainer/format';
import type { RuleCode } from '../codes';
import type { Context, Element, Shader, SignatureName } from '../context';
import { atNode } from '../violation';
import { capitalised, quoted } from '../words';
import { type Point, type Role, roleOf } from './points';

/** An element as a message names it, such as `the output "COLOR1"`. */
export function nameOfElement({ entry }: Shader, signature: SignatureName, { name, indices }: Element): string {
  const third = entry.stage === ShaderKind.Mesh ? 'primitive output' : 'patch constant';
  return `the ${signature === 'patchOrPrim' ? third : signature} ${quoted(name + (indices[0] || ''))}`;
}

/** One signature under review. */
export class Signature {
  readonly elements: Element[];

  constructor(
    readonly context: Context,
    readonly shader: Shader,
    readonly name: SignatureName,
    readonly point: Point,
  ) {
    this.elements = shader.signatures[name];
  }

  roleOf({ kind }: Element): Role | undefined {
    return roleOf(this.point, kind);
  }

  nameOf(element: Element): string {
    return nameOfElement(this.shader, this.name, element);
  }

  /** Reports a fault of an element. The message goes on from the element's name. */
  fail(element: Element, code: RuleCode, rest: string, isTolerated = false): void {
    this.context.report.add(code, `${capitalised(this.nameOf(element))} ${rest}`, atNode(element.record), isTolerated);
  }
}
