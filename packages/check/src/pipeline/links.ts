import { type Outline, printSemantic } from '@dxcontainer/reflect';
import { type Finding, finding } from '../finding';
import { type Ends, type LinkRow, linkElements, semanticKey } from './elements';

/** Two signatures side by side. */
export interface Link extends Ends {
  /** A mesh shader's primitive outputs follow its vertex outputs, under `inputs`. */
  signature: 'inputs' | 'patchConstants';
  rows: LinkRow[];
}

/** Direct3D 12 links the pixel shader to the first stream of a geometry shader, whichever stream is rasterized. */
function linkInputs(producer: Outline, consumer: Outline, ends: Ends): Link {
  const outputs = producer.outputs.concat(producer.primitiveOutputs ?? []);
  const rows = linkElements(
    outputs.filter(({ stream = 0 }) => stream === 0),
    consumer.inputs,
    ends,
  );
  const streams = new Map(outputs.map((output) => [semanticKey(output), output.stream]));
  for (const row of rows) {
    const stream = row.verdict === 'missing' && row.input && streams.get(semanticKey(row.input));
    if (!stream || !row.input) continue;
    const message = `The pixel shader reads ${printSemantic(row.input)}, which the geometry shader outputs to stream ${stream}. Only stream 0 can link: output it there.`;
    row.finding = finding('link-missing', message);
  }
  return { ...ends, signature: 'inputs', rows };
}

function checkTessellation(hull: Outline, domain: Outline): Finding[] {
  const findings: Finding[] = [];
  // A domain shader that takes no patch states a count of 0.
  if (
    domain.inputControlPoints &&
    hull.outputControlPoints !== undefined &&
    hull.outputControlPoints !== domain.inputControlPoints
  ) {
    const message = `The hull shader outputs ${hull.outputControlPoints} control points, but the domain shader takes ${domain.inputControlPoints}. Give its OutputPatch the size of [outputcontrolpoints].`;
    findings.push(finding('link-control-points', message));
  }
  if (hull.tessellatorDomain && domain.tessellatorDomain && hull.tessellatorDomain !== domain.tessellatorDomain) {
    const message = `The hull shader's domain is ${hull.tessellatorDomain}, but the domain shader's is ${domain.tessellatorDomain}. Give both the same [domain].`;
    findings.push(finding('link-tessellator', message));
  }
  return findings;
}

/** Compares what the tessellator makes with what a geometry shader takes. */
export function checkTessellatorOutput(
  { tessellatorOutputPrimitive: made }: Outline,
  { inputPrimitive: taken }: Outline,
): Finding[] {
  if (made === undefined || taken === undefined || made.startsWith(taken)) return [];
  return [
    finding(
      'link-tessellator',
      `The tessellator makes ${made} primitives, but the geometry shader takes ${taken}. Match its input to the hull shader's [outputtopology].`,
    ),
  ];
}

function checkPayload({ payloadSize: sent }: Outline, { payloadSize: taken }: Outline): Finding[] {
  // A mesh shader need not take the payload at all.
  if (!taken || sent === undefined || sent === taken) return [];
  return [
    finding(
      'link-payload',
      `The amplification shader sends a payload of ${sent} bytes, but the mesh shader takes ${taken}. Use one struct in both.`,
    ),
  ];
}

/** Checks a stage against the one straight before it. */
export function linkStages(producer: Outline, consumer: Outline): { links: Link[]; findings: Finding[] } {
  const ends = { from: producer.stage, to: consumer.stage };
  if (ends.to === 'mesh') return { links: [], findings: checkPayload(producer, consumer) };
  const links = [linkInputs(producer, consumer, ends)];
  if (ends.to === 'domain') {
    links.push({
      ...ends,
      signature: 'patchConstants',
      rows: linkElements(producer.patchConstants ?? [], consumer.patchConstants ?? [], ends),
    });
  }
  const findings = links.flatMap(({ rows }) => rows.flatMap((row) => row.finding ?? []));
  if (ends.to === 'domain') return { links, findings: findings.concat(checkTessellation(producer, consumer)) };
  const hasPosition = [...producer.outputs, ...consumer.inputs].some(
    ({ systemValue, stream }) => systemValue === 'Position' && !stream,
  );
  if (ends.to === 'pixel' && !hasPosition) {
    findings.push(
      finding(
        'link-no-position',
        `The ${ends.from} shader outputs no SV_Position, so nothing can be rasterized for the pixel shader. Output one there.`,
      ),
    );
  }
  return { links, findings };
}
