import { printCount } from '@dxcontainer/format/text';
import type { Routine } from './routine';

/** A phi needs one value for each edge into its block, and the same one for two edges from one block. */
function checkPhiEdges(routine: Routine, phi: number, edgeCounts: Map<number, number>, edges: number): void {
  const { operands, operandStarts } = routine.body;
  const stated = routine.operandCount(phi);
  if (stated !== edges || stated === 0) {
    const [has, needs] = [printCount(stated, 'value'), printCount(edges, 'edge')];
    routine.fail(phi, 'phi-edges', `This phi has ${has}, but ${needs} lead into its block. It needs one for each.`);
    return;
  }
  const seen = new Map<number, { value: number; count: number }>();
  for (let at = operandStarts[phi]; at < operandStarts[phi + 1]; at += 2) {
    const [value, from] = [operands[at], operands[at + 1]];
    const entry = seen.get(from) ?? { value, count: 0 };
    seen.set(from, entry);
    if (++entry.count > (edgeCounts.get(from) ?? 0)) {
      routine.fail(phi, 'phi-edges', 'This phi names a block that does not branch to it. Name each block that does.');
      return;
    }
    if (entry.value !== value) {
      routine.fail(phi, 'phi-edges', 'This phi has two different values for one block. They must be the same.');
      return;
    }
    // The value is read as its block is left, so it may well be made after the phi.
    const definition = routine.definitionOf(value);
    if (definition >= 0 && !routine.precedes(definition, routine.terminatorOf(from))) {
      routine.fail(phi, 'use-before-definition', 'This phi takes a value from a block where it may not be made yet.');
    }
  }
}

function checkPhis(routine: Routine, block: number): number {
  const { opcodes, blockStarts } = routine.body;
  let instruction = blockStarts[block];
  if (opcodes[instruction] !== 'phi') return instruction;
  const predecessors = routine.graph.predecessors[block];
  const edgeCounts = new Map<number, number>();
  for (const from of predecessors) edgeCounts.set(from, (edgeCounts.get(from) ?? 0) + 1);
  while (opcodes[instruction] === 'phi') checkPhiEdges(routine, instruction++, edgeCounts, predecessors.length);
  return instruction;
}

/** Checks static single assignment: each value is made before any use, and phis match the edges of their blocks. */
export function checkDefinitions(routine: Routine): void {
  const { opcodes, blockStarts } = routine.body;
  const { starts, values } = routine.uses;
  for (const from of routine.graph.predecessors[0]) {
    const message = 'This branches to the first block, which only a call may enter. Give the loop a block of its own.';
    routine.fail(routine.terminatorOf(from), 'branch-to-entry', message);
  }
  for (let block = 0; block < blockStarts.length; block++) {
    const last = routine.terminatorOf(block);
    for (let instruction = checkPhis(routine, block); instruction <= last; instruction++) {
      if (opcodes[instruction] === 'phi') {
        routine.fail(instruction, 'phi-position', 'A phi must come before all other instructions of its block.');
        continue;
      }
      for (let at = starts[instruction]; at < starts[instruction + 1]; at++) {
        const definition = routine.definitionOf(values[at]);
        if (definition < 0 || routine.precedes(definition, instruction)) continue;
        const operand = at - starts[instruction] + 1;
        const message = `Operand ${operand} is not made on every path to here. Make it earlier, or join paths with a phi.`;
        routine.fail(instruction, 'use-before-definition', message);
      }
    }
  }
}
