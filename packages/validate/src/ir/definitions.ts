import { printCount } from '@dxcontainer/format/text';
import type { Routine } from './routine';

/** What the phi under review has said of each block. It is left clear for the next. */
interface Tally {
  /** The edges from each block for which the phi still lacks a value. */
  open: Int32Array;
  values: Int32Array;
}

/** A phi needs one value for each edge into its block, and the same one for two edges from one block. */
function findEdgeFault(
  { body: { operands, operandStarts } }: Routine,
  phi: number,
  sources: number[],
  { open, values }: Tally,
): string | undefined {
  const start = operandStarts[phi];
  const end = operandStarts[phi + 1];
  if (end === start || end - start !== 2 * sources.length) {
    return `has ${printCount((end - start) / 2, 'value')}, but its block has ${printCount(sources.length, 'edge')} into it. It needs one for each.`;
  }
  let fault: string | undefined;
  for (const from of sources) open[from]++;
  for (let at = start; at < end; at += 2) values[operands[at + 1]] = operands[at];
  for (let at = start; at < end && fault === undefined; at += 2) {
    const from = operands[at + 1];
    if (open[from] === 0) fault = 'names a block that does not branch to it. Name each block that does.';
    else if (values[from] !== operands[at]) fault = 'has two different values for one block. They must be the same.';
    else open[from]--;
  }
  for (const from of sources) open[from] = 0;
  return fault;
}

function checkPhis(routine: Routine): void {
  const { opcodes, operands, operandStarts, blockStarts } = routine.body;
  const { blockOf, predecessors } = routine.graph;
  const tally = { open: new Int32Array(blockStarts.length), values: new Int32Array(blockStarts.length) };
  for (const phi of routine.instructionsOf('phi')) {
    if (phi !== blockStarts[blockOf[phi]] && opcodes[phi - 1] !== 'phi') {
      routine.fail(phi, 'phi-position', 'A phi must come before all other instructions of its block.');
    }
    const fault = findEdgeFault(routine, phi, predecessors[blockOf[phi]], tally);
    if (fault !== undefined) {
      routine.fail(phi, 'phi-edges', `This phi ${fault}`);
      continue;
    }
    for (let at = operandStarts[phi]; at < operandStarts[phi + 1]; at += 2) {
      // The value is read as its block is left, so it may well be made after the phi.
      const maker = routine.definitionOf(operands[at]);
      if (maker < 0 || routine.precedes(maker, routine.terminatorOf(operands[at + 1]))) continue;
      routine.fail(phi, 'use-before-definition', 'This phi takes a value from a block where it may not be made yet.');
    }
  }
}

/** Checks static single assignment: each value is made before any use, and phis match the edges of their blocks. */
export function checkDefinitions(routine: Routine): void {
  const { opcodes } = routine.body;
  const { starts, makers } = routine.uses;
  for (const from of routine.graph.predecessors[0]) {
    const message = 'This branches to the first block, which only a call may enter. Give the loop a block of its own.';
    routine.fail(routine.terminatorOf(from), 'branch-to-entry', message);
  }
  checkPhis(routine);
  for (let instruction = 0; instruction < opcodes.length; instruction++) {
    if (opcodes[instruction] === 'phi') continue;
    for (let at = starts[instruction]; at < starts[instruction + 1]; at++) {
      if (makers[at] < 0 || routine.precedes(makers[at], instruction)) continue;
      const operand = at - starts[instruction] + 1;
      const message = `Operand ${operand} is not made on every path to here. Make it earlier, or join paths with a phi.`;
      routine.fail(instruction, 'use-before-definition', message);
    }
  }
}
