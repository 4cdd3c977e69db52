import { type DxilModule, type OutputDependencies, sourcesOfOutput } from '@dxcontainer/dxil';
import { ShaderKind } from '@dxcontainer/format';
import type { Comments } from '../../comments';

const none: OutputDependencies = { count: 0, viewID: [], inputs: [], patchConstants: [] };

const printSet = (items: number[]): string => `{ ${items.join(', ')} }`;

function printTable(
  out: Comments,
  title: string,
  outputs: OutputDependencies,
  source: 'inputs' | 'patchConstants',
): void {
  out.lines(`${source === 'inputs' ? 'Inputs' : 'PCInputs'} contributing to computation of ${title}:`);
  for (let component = 0; component < outputs.count; component++) {
    const sources = sourcesOfOutput(outputs, source, component);
    if (sources.length > 0) out.lines(`  output ${component} depends on inputs: ${printSet(sources)}`);
  }
}

/** Prints which outputs depend on ViewID, and on which inputs. */
export function printViewIdState(out: Comments, { stage, viewIdState }: DxilModule): void {
  const {
    inputCount,
    outputs,
    patchOrPrim = none,
  } = viewIdState ?? { inputCount: 0, outputs: [none, none, none, none] };
  let counts = `outputs: ${outputs[0].count}`;
  let groups: [string, OutputDependencies][] = [['Outputs', outputs[0]]];
  if (stage === ShaderKind.Geometry) {
    counts = `outputs per stream: ${printSet(outputs.map(({ count }) => count))}`;
    groups = outputs
      .map((stream, index): [string, OutputDependencies] => [`Outputs for Stream ${index}`, stream])
      .filter(([, { count }]) => count > 0);
  } else if (stage === ShaderKind.Mesh) {
    counts += `, primitive outputs: ${patchOrPrim.count}`;
    groups.push(['Primitive Outputs', patchOrPrim]);
  } else if (stage === ShaderKind.Hull || stage === ShaderKind.Domain) {
    counts += `, patchconst: ${patchOrPrim.count}`;
    if (stage === ShaderKind.Hull) groups.push(['PCOutputs', patchOrPrim]);
  }
  out.lines('', 'ViewId state:', '', `Number of inputs: ${inputCount}, ${counts}`);
  for (const [title, group] of groups) {
    const components = Array.from({ length: group.count }, (_, component) => component);
    out.lines(
      `${title} dependent on ViewId: ${printSet(components.filter((component) => sourcesOfOutput(group, 'viewID', component).length > 0))}`,
    );
  }
  for (const [title, group] of groups) printTable(out, title, group, 'inputs');
  if (stage === ShaderKind.Domain) printTable(out, 'Outputs', outputs[0], 'patchConstants');
  out.lines('');
}
