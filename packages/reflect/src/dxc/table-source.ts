import { enforceLimit, type Part, type RuntimeData, ShaderKind } from '@dxcontainer/format';
import { findPart, findProgramPart, holdsModule, readProgram, readRawPsv } from '@dxcontainer/reader';
import type { Guard, Source } from '../source';
import type { ShaderView } from '../view';
import { psvBinding, psvFacts } from './psv';
import { describeFunction, rdatBinding } from './runtime-data';

/** Functions share their lists and names, so a small part could otherwise print as a huge text. */
function readBoundedRuntimeData(view: ShaderView, part: Part): RuntimeData {
  const library = view.runtimeData(part);
  let values = 0;
  for (const { resources } of library.functions) for (const { name } of resources) values += 1 + (name.length >> 4);
  enforceLimit('expandedItems', values, 'resources of all functions', { part: part.name, offset: part.offset });
  return library;
}

/** What PSV0 or RDAT says. */
export function readTableSource(view: ShaderView, guard: Guard): Source | undefined {
  const [code, psv0, rdat] = [findProgramPart(view), findPart(view, 'PSV0'), findPart(view, 'RDAT')];
  const program = code && holdsModule(code) ? guard(() => readProgram(code)) : undefined;
  const psv = psv0 && guard(() => readRawPsv(psv0, { stage: program?.shaderKind }));
  const library = rdat && guard(() => readBoundedRuntimeData(view, rdat));
  if (psv === undefined && library === undefined) return undefined;
  return {
    part: psv === undefined ? 'RDAT' : 'PSV0',
    format: 'dxil',
    shaderKind: psv?.shaderStage ?? ShaderKind.Library,
    shaderModel: program === undefined ? 'unknown' : `${program.majorVersion}.${program.minorVersion}`,
    facts: psv === undefined ? {} : psvFacts(psv),
    bindings: psv?.resources?.map(psvBinding) ?? library?.resources.map(rdatBinding) ?? [],
    entryPoint: psv?.entryName || undefined,
    statesUsage: (psv?.version ?? 0) >= 2,
    functions: library?.functions.map(describeFunction),
    subobjects: library && (() => library.subobjects),
  };
}
