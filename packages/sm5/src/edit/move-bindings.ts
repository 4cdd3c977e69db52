import { unbounded } from '@dxcontainer/format';
import { bindingOf, classOf, hasRanges, type Sm5Binding } from '../read/bindings';
import type { Instruction, Sm5Program } from '../tokens/model';
import { rewriteOperands } from './rewrite';

/** Where a declared binding is to start. Undefined leaves it where it is. */
export type PlaceBinding = (binding: Sm5Binding) => { space: number; register: number } | undefined;

/** A declaration of Shader Model 5.1 has an ID and two bounds, and its space as the last word. */
function moveRange(declaration: Instruction, shift: number, space: number): void {
  const [, lower, upper] = declaration.operands[0].indices;
  lower.value += shift;
  if (upper.value !== unbounded) upper.value += shift;
  declaration.words = declaration.words.with(-1, space);
}

/** Moves resources to other registers, in their declarations and wherever the code names them. All move at once. */
export function moveBindings(program: Sm5Program, place: PlaceBinding): void {
  const isRanged = hasRanges(program);
  const shifts = new Map<string, number>();
  for (const declaration of program.instructions) {
    const binding = bindingOf(declaration);
    const target = binding && place(binding);
    if (binding === undefined || target === undefined) continue;
    // A damaged declaration names no register that could move.
    if (declaration.operands[0].indices.length < (isRanged ? 3 : 1) || (isRanged && declaration.words.length === 0))
      continue;
    const shift = target.register - binding.lowerBound;
    shifts.set(`${binding.class} ${binding.id}`, shift);
    if (isRanged) moveRange(declaration, shift, target.space);
    else declaration.operands[0].indices[0].value += shift;
  }
  rewriteOperands(program, (operand) => {
    const bindingClass = classOf(operand.type);
    const [id, register] = operand.indices;
    const shift = bindingClass && id && shifts.get(`${bindingClass} ${id.value}`);
    // In 5.1 the range keeps its ID, and the second index is the register. Beside a computed part it may be negative.
    const index = isRanged ? register : id;
    if (shift && index) index.value = (index.value + shift) >>> 0;
    return operand;
  });
}
