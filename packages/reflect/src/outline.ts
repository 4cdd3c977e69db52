import { attempt, DxError, ShaderKind, type SignatureElement, signaturePartNames } from '@dxcontainer/format';
import { type Container, findPart, readFeatures, readSignature } from '@dxcontainer/reader';
import type { Absent, Outline } from './model/reflection';
import { readSource } from './open';
import { describeResource, lacksLayout } from './resources';
import { describeSignatures, type SignatureName } from './signatures';
import type { Guard, Source } from './source';
import { describeFacts, featureNames, stageName } from './stage';

function absentFrom(source: Source): Absent[] {
  const absent: Absent[] = [];
  if (source.bindings.some(({ name }) => name === '')) absent.push('names');
  if (source.bindings.some(lacksLayout)) absent.push('layouts');
  if (source.entryPoint === undefined && source.shaderKind !== ShaderKind.Library) absent.push('entryPoint');
  if (source.instructionCounts === undefined) absent.push('instructionCounts');
  return absent;
}

function elementsOf(container: Pick<Container, 'parts'>, signature: SignatureName, guard: Guard): SignatureElement[] {
  const part = findPart(container, ...signaturePartNames[signature]);
  return (part && guard(() => readSignature(part)))?.elements ?? [];
}

/** Puts a source together with the container's features and signatures. */
export function describeOutline(container: Pick<Container, 'parts'>, source: Source, guard: Guard): Outline {
  const { shaderKind } = source;
  const { threads = null, ...facts } = describeFacts(shaderKind, source.facts);
  const sfi0 = findPart(container, 'SFI0');
  return {
    stage: stageName(shaderKind),
    shaderModel: source.shaderModel,
    entryPoint: source.entryPoint ?? null,
    threads,
    ...facts,
    format: source.format,
    source: source.part,
    absent: absentFrom(source),
    compiler: source.compiler,
    dxilVersion: source.dxilVersion,
    validatorVersion: source.validatorVersion,
    features: featureNames((sfi0 && guard(() => readFeatures(sfi0))) ?? 0n),
    resources: source.bindings.map(describeResource),
    ...describeSignatures(shaderKind, source.statesUsage, (signature) => elementsOf(container, signature, guard)),
    functions: source.functions,
  };
}

/**
 * Reflects all but the layouts, as far as a container can be read. A damaged part adds to `problems`, and the next best
 * source stands in for it. A container without a program has only its signatures.
 */
export function reflectOutline(container: Pick<Container, 'parts'>): {
  outline: Partial<Outline>;
  problems: DxError[];
} {
  const problems: DxError[] = [];
  const guard: Guard = (step) => {
    const result = attempt(step);
    if (!(result instanceof DxError)) return result;
    problems.push(result);
    return undefined;
  };
  const source = guard(() => readSource(container, guard));
  if (source !== undefined) return { outline: describeOutline(container, source, guard), problems };
  return { outline: describeSignatures(-1, false, (signature) => elementsOf(container, signature, guard)), problems };
}
