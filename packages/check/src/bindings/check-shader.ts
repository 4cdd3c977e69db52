import { attempt, DxError, enforceLimit, type Part, type RootSignature } from '@dxcontainer/format';
import { type Container, findPart, readRuntimeData } from '@dxcontainer/reader';
import { type Outline, reflect, reflectOutline } from '@dxcontainer/reflect';
import { findingOf } from '../finding';
import { type BindingReport, checkBindings } from './check-bindings';

/** The bytes of a root signature in a container. A library's subobject has a name. */
export interface RootSignaturePart {
  name?: string;
  part: Part;
}

/** A container's RTS0 part, and the root signatures among a library's subobjects. */
export function listRootSignatureParts(container: Pick<Container, 'parts'>): RootSignaturePart[] {
  const [own, rdat] = [findPart(container, 'RTS0'), findPart(container, 'RDAT')];
  const subobjects = rdat === undefined ? [] : readRuntimeData(rdat).subobjects;
  const named = subobjects.flatMap(({ name, rootSignature }) => (rootSignature ? [{ name, part: rootSignature }] : []));
  return own === undefined ? named : [{ part: own }, ...named];
}

/**
 * Checks a shader against a root signature, which is taken to be valid. `others` are further ones that may serve a
 * library's functions. A container without a program fits any.
 */
export function checkAgainstRootSignature(
  container: Pick<Container, 'parts'>,
  signature: RootSignature,
  others: RootSignature[] = [],
): BindingReport {
  const { outline, problems } = reflectOutline(container);
  const damage = problems.map((problem) => findingOf('malformed-part', problem));
  if (outline.resources === undefined) return { findings: damage, servedBy: [] };
  enforceLimit('expandedItems', outline.resources.length * others.length, 'resources times root signatures');
  let report = checkBindings(outline as Outline, signature, others);
  // Layouts cost more than all the rest, and only root constants need them.
  if (report.servedBy.some((binding) => binding?.kind === 'constants')) {
    const reflection = attempt(() => reflect(container));
    if (!(reflection instanceof DxError)) report = checkBindings(reflection, signature, others);
    else if (damage.length === 0) damage.push(findingOf('malformed-part', reflection));
  }
  return { findings: damage.concat(report.findings), servedBy: report.servedBy };
}
