import type { Part } from '@dxcontainer/format';
import { readSm5Version, visitSm5Instructions } from '../read/program';
import { makeInstruction } from '../tokens/make';
import { isPhaseMarker, opcodeInfo } from '../tokens/opcodes';
import { writeInstruction } from '../write/instruction';
import { TokenWriter } from '../write/token-writer';
import type { PhaseFacts } from './survey';

/** The program with a `dcl_temps` that fits the code in each phase. A new one comes last among the declarations. */
export function growTemps(part: Part, phases: readonly PhaseFacts[]): Uint8Array {
  const writer = new TokenWriter();
  let phase = 0;
  let isShort = phases[0].needed > phases[0].declared;
  visitSm5Instructions(part, (instruction) => {
    const { name, opcode, message } = instruction;
    const isCode = name === 'customdata' ? message !== undefined : !opcodeInfo(opcode)?.isDeclaration;
    if (isShort && (isCode || name === 'dcl_temps')) {
      writeInstruction(writer, makeInstruction('dcl_temps', [], [phases[phase].needed]));
      isShort = false;
      if (!isCode) return;
    }
    writeInstruction(writer, instruction);
    if (isPhaseMarker(name)) isShort = phases[++phase].needed > phases[phase].declared;
  });
  return writer.finish(readSm5Version(part));
}
