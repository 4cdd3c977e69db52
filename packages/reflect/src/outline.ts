import {
  attempt,
  DxError,
  expectArray,
  ShaderKind,
  type SignatureElement,
  signaturePartNames,
} from '@dxcontainer/format';
import { type Container, findPart, readFeatures, readSignature } from '@dxcontainer/reader';
import type { Absent, Outline } from './model/reflection';
import { readSource } from './read-source';
import { describeResource } from './resources';
import { describeSignatures, type SignatureName } from './signatures';
import type { Guard, Source } from './source';
import { describeFacts, featureNames, stageName } from './stage';
import { viewShader } from './view';

function absentFrom(source: Source): Absent[] {
  const absent: Absent[] = [];
  if (source.bindings.some(({ name }) => name === '')) absent.push('names');
  if (source.shaderKind !== ShaderKind.Library) {
    if (source.entryPoint === undefined) absent.push('entryPoint');
  } else if (source.functions === undefined) absent.push('functions');
  return absent;
}

function elementsOf(
  container: Pick<Container, 'parts'>,
  signature: SignatureName,
  guard: Guard,
): SignatureElement[] | undefined {
  const part = findPart(container, ...signaturePartNames[signature]);
  return (part && guard(() => readSignature(part)))?.elements;
}

/** Puts a source together with the container's features and signatures. */
export function describeOutline(container: Pick<Container, 'parts'>, source: Source, guard: Guard): Outline {
  const { shaderKind } = source;
  const sfi0 = findPart(container, 'SFI0');
  const head = { stage: stageName(shaderKind), shaderModel: source.shaderModel, entryPoint: source.entryPoint ?? null };
  const signatures = describeSignatures(
    shaderKind,
    source.statesUsage,
    (name) => elementsOf(container, name, guard) ?? guard(() => source.signature?.(name)) ?? [],
  );
  const body = {
    threads: source.facts.threads ?? null,
    format: source.format,
    source: source.part,
    absent: absentFrom(source),
    compiler: source.compiler,
    dxilVersion: source.dxilVersion,
    validatorVersion: source.validatorVersion,
    features: featureNames((sfi0 && guard(() => readFeatures(sfi0))) ?? source.features?.() ?? 0n),
    resources: source.bindings.map(describeResource),
    functions: source.functions,
  };
  return Object.assign(head, describeFacts(shaderKind, source.facts), body, signatures);
}

/**
 * Reflects all but the layouts, as far as a container can be read. A damaged part adds to `problems`, and the next best
 * source stands in for it. A container without a program has only its signatures.
 */
export function reflectOutline(container: Pick<Container, 'parts'>): {
  outline: Partial<Outline>;
  problems: DxError[];
} {
  expectArray(container?.parts, 'container.parts');
  const problems: DxError[] = [];
  const guard: Guard = (step) => {
    const result = attempt(step);
    if (!(result instanceof DxError)) return result;
    if (!problems.some(({ message }) => message === result.message)) problems.push(result);
    return undefined;
  };
  const source = guard(() => readSource(viewShader(container), guard));
  if (source !== undefined) return { outline: describeOutline(container, source, guard), problems };
  return { outline: describeSignatures(-1, false, (name) => elementsOf(container, name, guard) ?? []), problems };
}
