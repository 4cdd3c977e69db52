import { ShaderKind } from '@dxcontainer/format';
import type { Context, Shader, SignatureName } from '../context';
import { atNode } from '../violation';
import { aShader, capitalised } from '../words';
import { checkElement } from './elements';
import { checkPacking } from './packing';
import { pointOf } from './points';
import { checkSemantics } from './semantics';
import { nameOfElement, Signature } from './signature';

function checkSignature(context: Context, shader: Shader, name: SignatureName): void {
  const elements = shader.signatures[name];
  if (elements.length === 0) return;
  const { stage } = shader.entry;
  const point = pointOf(stage, name);
  if (point === undefined) {
    const message = `${capitalised(aShader(stage))} has no such signature. Remove ${nameOfElement(shader, name, elements[0])}.`;
    context.report.add('signature-not-allowed', message, atNode(elements[0].record));
    return;
  }
  const signature = new Signature(context, shader, name, point);
  for (const element of elements) checkElement(signature, element);
  for (let stream = 0; stream < (stage === ShaderKind.Geometry ? 4 : 1); stream++) {
    const ofStream = elements.filter((element) => element.stream === stream);
    if (ofStream.length === 0) continue;
    checkSemantics(signature, ofStream);
    checkPacking(signature, ofStream);
  }
}

/** Checks the three signatures of a shader. */
export function checkSignatures(context: Context, shader: Shader): void {
  for (const name of ['input', 'output', 'patchOrPrim'] as const) checkSignature(context, shader, name);
}
