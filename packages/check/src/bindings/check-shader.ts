import { attempt, DxError, enforceLimit, type Part, type RootSignature } from '@dxcontainer/format';
import { type Container, findPart } from '@dxcontainer/reader';
import { type Outline, reflect, reflectOutline, ShaderView, viewShader } from '@dxcontainer/reflect';
import { type Finding, findingOf } from '../finding';
import { type BindingReport, checkBindings } from './check-bindings';

/** The bytes of a root signature in a container. A library's subobject has a name. */
export interface RootSignaturePart {
  name?: string;
  part: Part;
}

/** A container's RTS0 part, and the root signatures among a library's subobjects. */
export function listRootSignatureParts(container: Pick<Container, 'parts'>): RootSignaturePart[] {
  const [own, rdat] = [findPart(container, 'RTS0'), findPart(container, 'RDAT')];
  const subobjects = rdat === undefined ? [] : viewShader(container).runtimeData(rdat).subobjects;
  const named = subobjects.flatMap(({ name, rootSignature }) => (rootSignature ? [{ name, part: rootSignature }] : []));
  return own === undefined ? named : [{ part: own }, ...named];
}

const asDamage = (error: DxError): Finding => findingOf('malformed-part', error);

/**
 * Checks a shader against a root signature, which is taken to be valid. `others` are further ones that may serve a
 * library's functions. A container without a program fits any.
 */
export function checkAgainstRootSignature(
  container: Pick<Container, 'parts'>,
  signature: RootSignature,
  others: RootSignature[] = [],
): BindingReport {
  const view = viewShader(container);
  const codeAlone = new ShaderView(
    view.parts.filter(({ name }) => name !== 'STAT' && name !== 'ILDB'),
    view,
  );
  const check = ({ outline, problems }: ReturnType<typeof reflectOutline>): BindingReport => {
    if (outline.resources === undefined) return { findings: problems.map(asDamage), servedBy: [] };
    enforceLimit('expandedItems', outline.resources.length * others.length, 'resources times root signatures');
    const { findings, servedBy } = checkBindings(outline as Outline, signature, others);
    return { findings: problems.map(asDamage).concat(findings), servedBy };
  };
  // Reading the reflection costs more than all the rest. Only messages need its names, and root constants its layouts.
  const quick = check(reflectOutline(findPart(view, 'DXIL') ? codeAlone : view));
  const hasConstants = quick.servedBy.some((binding) => binding?.kind === 'constants');
  if (!hasConstants) return quick.findings.length === 0 ? quick : check(reflectOutline(view));
  const whole = attempt(() => reflect(view));
  if (!(whole instanceof DxError)) return check({ outline: whole, problems: [] });
  const { outline, problems } = reflectOutline(view);
  return check({ outline, problems: problems.length === 0 ? [whole] : problems });
}
