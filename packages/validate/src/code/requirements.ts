import {
  type Analysis,
  findRequirements,
  hasShaderFlag,
  printVersion,
  type Requirement,
  ShaderFlag,
} from '@dxcontainer/dxil';
import { flagNames, NodeLaunchType, ShaderKind } from '@dxcontainer/format';
import type { Context, Shader } from '../context';
import { asNode } from '../metadata/records';
import { Property } from '../stages/property';
import { atNode } from '../violation';
import { listOf } from '../words';
import { hasGroup } from './scope';

function checkFlags({ module, dxil, report }: Context, needed: bigint): void {
  // The flag for rasterizer ordered views follows from the resources, whatever the module states.
  const wrong = (dxil.shaderFlags ^ needed) & ~BigInt(ShaderFlag.ROVs);
  if (wrong === 0n) return;
  const changes = [
    ['set', wrong & needed],
    ['clear', wrong & ~needed],
  ] as const;
  const advice = changes.flatMap(([verb, bits]) =>
    bits === 0n ? [] : `${verb} ${listOf(flagNames(ShaderFlag, bits), 'and')}`,
  );
  const record = module.namedMetadata.get('dx.entryPoints')?.[0];
  const message = `The shader flags are ${dxil.shaderFlags}, but the code and resources call for ${needed}: ${advice.join('; ')}.`;
  report.add('shader-flags', message, atNode(asNode(record?.operands[4]) ?? record));
}

function checkDerivatives(property: Property): void {
  const { stage, node, threads: [x, y, z] = [0, 0, 0] } = property.shader.entry;
  if (stage === ShaderKind.Node && node?.launchType === NodeLaunchType.Thread) {
    property.fail('derivatives-launch', 'uses derivatives, which need a broadcasting or coalescing node.');
  } else if (!hasGroup(property.shader)) return;
  else if (!property.context.hasModel(6))
    property.fail('derivatives-model', 'uses derivatives, which in this stage need Shader Model 6.6.');
  else if (y === 1 && z === 1 ? x % 4 !== 0 : x % 2 !== 0 || y % 2 !== 0) {
    const rule = 'X must be a multiple of 4 in a group of one row, and otherwise X and Y must both be even';
    property.fail(
      'derivatives-threads',
      `uses derivatives in a group of ${x} x ${y} x ${z} threads, which cannot form quads: ${rule}.`,
    );
  }
}

function checkShader(context: Context, shader: Shader, { flags, since }: Requirement): void {
  const property = new Property(context, shader, []);
  if (hasShaderFlag(flags, ShaderFlag.UsesDerivatives)) checkDerivatives(property);
  if (!context.hasModel(since)) {
    property.fail(
      'shader-model-too-old',
      `uses features of Shader Model 6.${since}, but the module is for ${printVersion(context.dxil.shaderModel)}.`,
    );
  }
}

/** Compares what the code needs with the flags that the module states, and with the shaders that run it. */
export function checkRequirements(context: Context, analysis: Analysis): void {
  const { flags, functions } = findRequirements(analysis);
  checkFlags(context, flags);
  for (const shader of context.shaders) {
    const requirement = shader.main && functions.get(shader.main);
    if (requirement !== undefined) checkShader(context, shader, requirement);
  }
}
