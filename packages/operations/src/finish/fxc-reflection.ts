import {
  attempt,
  BufferType,
  DxError,
  enumName,
  type Part,
  type RdefBuffer,
  RdefProgramType,
  ShaderInputType,
  ShaderKind,
  VariableFlag,
} from '@dxcontainer/format';
import { readResourceDefinitions } from '@dxcontainer/reader';
import { findRdefContradictions } from '@dxcontainer/reflect';
import type { ProgramSurvey } from '@dxcontainer/sm5';
import { writeResourceDefinitions } from '@dxcontainer/writer';

/** Marks the variables that the code reads as used, since engines do not upload the others. Says whether any changed. */
function markUsed({ variables }: RdefBuffer, reads: ReadonlyMap<number, number>): boolean {
  const offsets = [...reads]
    .flatMap(([vector, mask]) =>
      [0, 1, 2, 3].filter((lane) => (mask >> lane) & 1).map((lane) => 16 * vector + 4 * lane),
    )
    .sort((left, right) => left - right);
  const unused = variables
    .filter(({ flags }) => !(flags & VariableFlag.Used))
    .sort((left, right) => left.offset - right.offset);
  let next = 0;
  let isChanged = false;
  for (const variable of unused) {
    while (offsets[next] < variable.offset) next++;
    if (!(offsets[next] < variable.offset + variable.size)) continue;
    variable.flags |= VariableFlag.Used;
    isChanged = true;
  }
  return isChanged;
}

function update(rdef: Part, program: Part, { declarations, constantReads }: ProgramSurvey): Uint8Array | string {
  const definitions = readResourceDefinitions(rdef);
  const isSameTarget =
    definitions.majorVersion === declarations.majorVersion &&
    definitions.minorVersion === declarations.minorVersion &&
    enumName(RdefProgramType, definitions.programType) === enumName(ShaderKind, declarations.shaderKind);
  if (!isSameTarget) return 'it is for another stage or shader model';
  const [contradiction] = findRdefContradictions({ parts: [rdef, program] });
  if (contradiction !== undefined) return contradiction;
  const buffers = new Map(
    definitions.buffers.filter(({ type }) => type === BufferType.CBuffer).map((buffer) => [buffer.name, buffer]),
  );
  const changes = definitions.bindings.map(({ type, name, id, bindPoint }) => {
    const buffer = type === ShaderInputType.CBuffer ? buffers.get(name) : undefined;
    const reads = constantReads.get(id ?? bindPoint);
    return buffer !== undefined && reads !== undefined && markUsed(buffer, reads);
  });
  return changes.includes(true) ? writeResourceDefinitions(definitions) : rdef.data;
}

/** The RDEF part for edited code, or the reason why it no longer describes that code. */
export function updateReflection(rdef: Part, program: Part, survey: ProgramSurvey): Uint8Array | string {
  const result = attempt(() => update(rdef, program, survey));
  return result instanceof DxError ? `it is damaged: ${result.reason}` : result;
}
