import { NodeTag } from '@dxcontainer/dxil';
import { NodeIOKind, NodeLaunchType, printEnum, ShaderKind } from '@dxcontainer/format';
import type { Context, Shader } from '../context';
import { listOf } from '../words';
import { Property } from './property';

const inputsByLaunch: Partial<Record<number, (keyof typeof NodeIOKind)[]>> = {
  [NodeLaunchType.Broadcasting]: ['DispatchNodeInputRecord', 'RWDispatchNodeInputRecord'],
  [NodeLaunchType.Coalescing]: ['GroupNodeInputRecords', 'RWGroupNodeInputRecords', 'EmptyNodeInput'],
  [NodeLaunchType.Thread]: ['ThreadNodeInputRecord', 'RWThreadNodeInputRecord'],
};

/** The bits of a port's flags that give its `NodeIOKind`. */
const kindMask = 0x7f;

/** Such as `broadcasting`. */
export function launchName(launchType: number): string {
  return printEnum(NodeLaunchType, launchType).toLowerCase();
}

/** Checks the properties of a work graph's node. */
export function checkNode(context: Context, shader: Shader): void {
  const { node, stage } = shader.entry;
  if (node === undefined) return;
  const property = new Property(context, shader, [NodeTag.Inputs]);
  if (stage !== ShaderKind.Node) {
    if (stage === ShaderKind.Compute)
      property.fail('node-properties', 'has the properties of a node. Remove them, or make it a node shader.');
    return;
  }
  if (node.inputs.length > 1)
    property.fail('node-input-count', `has ${node.inputs.length} input records. A node has at most one.`);
  const allowed = inputsByLaunch[node.launchType];
  if (allowed === undefined) {
    property.fail(
      'node-properties',
      `has the launch type ${node.launchType}. Use 1 for broadcasting, 2 for coalescing or 3 for thread.`,
    );
    return;
  }
  for (const { flagsAndKind } of node.inputs) {
    const kind = flagsAndKind & kindMask;
    if (allowed.some((name) => NodeIOKind[name] === kind)) continue;
    const rest = `has an input of the kind ${printEnum(NodeIOKind, kind)}, but a ${launchName(node.launchType)} node takes ${listOf(allowed, 'or')}.`;
    property.fail('node-input-kind', rest);
  }
}
