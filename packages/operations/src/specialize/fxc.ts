import { BufferType, type Part, type PartData, VariableFlag } from '@dxcontainer/format';
import { readResourceDefinitions } from '@dxcontainer/reader';
import type { ShaderView } from '@dxcontainer/reflect';
import { readSm5Program, replaceConstantReads, writeSm5Program } from '@dxcontainer/sm5';
import { writeResourceDefinitions } from '@dxcontainer/writer';
import type { Constants } from './constants';

function specializeProgram(part: Part, constants: Constants): Uint8Array {
  const program = readSm5Program(part);
  replaceConstantReads(program, constants.replace);
  return writeSm5Program(program);
}

/** Tells FXC's reflection which members the engine need no longer fill in. */
function markUnused(part: Part, constants: Constants): Uint8Array {
  const definitions = readResourceDefinitions(part);
  for (const { type, name, variables } of definitions.buffers) {
    const unread = type === BufferType.CBuffer ? constants.wholeMembersOf(name) : [];
    for (const variable of variables) if (unread.includes(variable.name)) variable.flags &= ~VariableFlag.Used;
  }
  return writeResourceDefinitions(definitions);
}

/** The parts of an FXC shader with the constants in its program. */
export function specializeFxcParts({ parts }: ShaderView, program: Part, constants: Constants): PartData[] {
  return parts.map((part) => {
    if (part === program) return { name: part.name, data: specializeProgram(part, constants) };
    return part.name === 'RDEF' ? { name: part.name, data: markUnused(part, constants) } : part;
  });
}
