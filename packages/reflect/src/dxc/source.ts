import { enforceLimit, type Part, type RuntimeData } from '@dxcontainer/format';
import {
  type Container,
  findPart,
  findProgramPart,
  readProgramVersion,
  readRawPsv,
  readRuntimeData,
} from '@dxcontainer/reader';
import type { Guard, Source } from '../source';
import { psvBinding, psvFacts } from './psv';
import { describeFunction, rdatBinding } from './runtime-data';

/** Functions share their lists and names, so a small part could otherwise print as a huge text. */
function readBoundedRuntimeData(part: Part): RuntimeData {
  const library = readRuntimeData(part);
  let values = 0;
  for (const { resources } of library.functions) for (const { name } of resources) values += 1 + (name.length >> 4);
  enforceLimit('expandedItems', values, 'resources of all functions', { part: part.name, offset: part.offset });
  return library;
}

/** What DXC's parts say. */
export function readDxcSource(container: Pick<Container, 'parts'>, guard: Guard): Source | undefined {
  const program = findProgramPart(container);
  if (program === undefined) return undefined;
  const { shaderKind, majorVersion, minorVersion } = readProgramVersion(program);
  const [psv0, rdat] = [findPart(container, 'PSV0'), findPart(container, 'RDAT')];
  const psv = psv0 && guard(() => readRawPsv(psv0, { stage: shaderKind }));
  const library = rdat && guard(() => readBoundedRuntimeData(rdat));
  return {
    part: library === undefined ? 'PSV0' : 'RDAT',
    format: 'dxil',
    shaderKind,
    shaderModel: `${majorVersion}.${minorVersion}`,
    facts: psv === undefined ? {} : psvFacts(psv),
    bindings: library?.resources.map(rdatBinding) ?? psv?.resources?.map(psvBinding) ?? [],
    entryPoint: psv?.entryName || undefined,
    statesUsage: true,
    functions: library?.functions.map(describeFunction),
    subobjects: library?.subobjects,
  };
}
