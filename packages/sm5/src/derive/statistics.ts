import { InputPrimitive, ShaderKind, type Statistics, shapeOf, statistics } from '@dxcontainer/format';
import { DeclaredSystemValue } from '../tokens/enums';
import { modeWords } from '../tokens/words';
import type { Port, ProgramSurvey } from './survey';

function runsForEachSample({ declaration: { name, mode, words } }: Port): boolean {
  if (name === 'dcl_input_ps_sgv') return words[0] === DeclaredSystemValue.sampleIndex;
  return name.startsWith('dcl_input_ps') && mode >= modeWords.interpolation['linear sample'];
}

/** The content of STAT for a program. */
export function deriveStatistics({ declarations, counts, instructionCount, phases, ports }: ProgramSurvey): Statistics {
  const { shaderKind, majorVersion, inputControlPoints = 0, outputControlPoints } = declarations;
  const isHull = shaderKind === ShaderKind.Hull;
  const known: Partial<Statistics> = {
    instructionCount,
    tempRegisterCount: phases.reduce((most, { declared, needed }) => Math.max(most, declared, needed), 0),
    dclCount: phases.reduce((most, { portCount }) => Math.max(most, portCount), 0),
    inputPrimitive: isHull ? InputPrimitive.TriangleAdj + inputControlPoints : declarations.inputPrimitive,
    outputTopology: declarations.outputTopology,
    maxOutputVertexCount: declarations.maxVertexCount,
    sampleFrequency: Number(ports.some(runsForEachSample)),
    instanceCount: declarations.instanceCount,
    controlPoints: outputControlPoints ?? inputControlPoints,
    outputPrimitive: declarations.tessellatorOutputPrimitive,
    partitioning: declarations.tessellatorPartitioning,
    tessellatorDomain: declarations.tessellatorDomain,
  };
  const all: Partial<Statistics> = {};
  for (const slot of shapeOf(statistics, majorVersion < 5 ? 0 : 1).slots) {
    const name = slot.name as keyof Statistics;
    // A sum can pass 32 bits in a program that is assembled unchecked.
    all[name] = (known[name] ?? counts.get(name) ?? 0) >>> 0;
  }
  return all as Statistics;
}
