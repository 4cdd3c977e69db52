import { PropertyTag } from '@dxcontainer/dxil';
import {
  SemanticKind,
  ShaderKind,
  TessellatorDomain,
  TessellatorOutputPrimitive,
  TessellatorPartitioning,
} from '@dxcontainer/format';
import { printCount } from '@dxcontainer/format/text';
import type { Context, Shader } from '../context';
import { atNode } from '../violation';
import { componentsOf, Property } from './property';

const maxControlPoints = 32;
const maxControlPointComponents = 3968;

/** What a domain is called, how many factors it has on its edges and inside, and the coordinates of a place in it. */
export const domains: Partial<Record<number, { name: string; edges: number; inside: number; coordinates: number }>> = {
  [TessellatorDomain.IsoLine]: { name: 'isoline', edges: 2, inside: 0, coordinates: 2 },
  [TessellatorDomain.Tri]: { name: 'tri', edges: 3, inside: 1, coordinates: 3 },
  [TessellatorDomain.Quad]: { name: 'quad', edges: 4, inside: 2, coordinates: 2 },
};

function checkFactors(property: Property): void {
  const { context, shader } = property;
  const { tessellatorDomain = 0 } = shader.entry;
  const domain = domains[tessellatorDomain];
  if (domain === undefined) {
    property.fail(
      'tessellator-domain',
      `has the domain ${tessellatorDomain}. Use 1 for isoline, 2 for tri or 3 for quad.`,
    );
    return;
  }
  for (const [kind, name, count] of [
    [SemanticKind.TessFactor, 'SV_TessFactor', domain.edges],
    [SemanticKind.InsideTessFactor, 'SV_InsideTessFactor', domain.inside],
  ] as const) {
    const factors = shader.signatures.patchOrPrim.find((element) => element.kind === kind);
    if (factors === undefined) {
      if (count > 0 && shader.entry.stage === ShaderKind.Hull)
        property.fail('tess-factor-missing', `has no patch constant ${name}, which the ${domain.name} domain needs.`);
    } else if (factors.rows !== count || factors.cols > 1) {
      const has = `${printCount(factors.rows, 'row')} and ${printCount(factors.cols, 'column')}`;
      const message = `${name} has ${has}, but the ${domain.name} domain needs ${printCount(count, 'row')} and 1 column.`;
      context.report.add('tess-factor-size', message, atNode(factors.record));
    }
  }
}

function checkHull(property: Property): void {
  const { entry, signatures, main } = property.shader;
  const { inputControlPoints = 0, outputControlPoints = 0, tessellatorOutputPrimitive: primitive = 0 } = entry;
  if (inputControlPoints === 0 && signatures.input.length > 0) {
    property.fail('control-point-count', 'has an input signature, so it needs at least one input control point.');
  }
  property.expectWithin(
    'control-point-count',
    'count of output control points',
    outputControlPoints,
    1,
    maxControlPoints,
  );
  if (main === undefined && inputControlPoints !== outputControlPoints) {
    property.fail(
      'control-point-count',
      `passes ${inputControlPoints} control points through, so it cannot give ${outputControlPoints}.`,
    );
  }
  const { Point, Line, TriangleCCW } = TessellatorOutputPrimitive;
  const { tessellatorPartitioning: partitioning = 0 } = entry;
  if (partitioning === 0 || partitioning > TessellatorPartitioning.FractionalEven) {
    const rest = `has the partitioning ${partitioning}. Use 1 for integer, 2 for pow2, 3 for fractional_odd or 4 for fractional_even.`;
    property.fail('tessellator-partitioning', rest, partitioning > 0);
  }
  if (primitive < Point || primitive > TriangleCCW) {
    const rest = `has the output primitive ${primitive}. Use 1 for points, 2 for lines, or 3 or 4 for triangles.`;
    property.fail('tessellator-output', rest, primitive > TriangleCCW + 1);
  }
  property.expectWithin('max-tess-factor', 'highest tessellation factor', entry.maxTessellationFactor, 1, 64);
  const isIsoline = entry.tessellatorDomain === TessellatorDomain.IsoLine;
  if (isIsoline ? primitive > Line : primitive === Line) {
    const rule = isIsoline
      ? 'triangles, but isolines give points or lines'
      : 'lines, but its domain gives points or triangles';
    property.fail('tessellator-output-domain', `asks the tessellator for ${rule}.`);
  }
  const components = componentsOf(signatures.output) * outputControlPoints;
  if (components > maxControlPointComponents) {
    property.fail(
      'output-too-large',
      `has ${components} components in its output control points. The most is ${maxControlPointComponents}.`,
      true,
    );
  }
}

/** Checks the properties of a hull or domain shader. */
export function checkTessellation(context: Context, shader: Shader): void {
  const property = new Property(context, shader, [PropertyTag.Hull, PropertyTag.Domain]);
  property.expectWithin(
    'control-point-count',
    'count of input control points',
    shader.entry.inputControlPoints,
    0,
    maxControlPoints,
  );
  checkFactors(property);
  if (shader.entry.stage === ShaderKind.Hull) checkHull(property);
}
