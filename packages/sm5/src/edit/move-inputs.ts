import { DxError, printMask } from '@dxcontainer/format';
import { maskOf } from '../tokens/components';
import type { Instruction, Operand, Sm5Program } from '../tokens/model';
import { isDeclaration, phasesOf, rewriteOperands, type Use } from './rewrite';

/** One row of an input signature, and where it is to lie. */
export interface InputMove {
  /** The semantic, for errors. */
  name: string;
  register: number;
  mask: number;
  toRegister: number;
  toMask: number;
}

/** Where one component goes. */
interface Target {
  name: string;
  register: number;
  letter: string;
}

/** The target of a component of a register. Undefined where the signature has nothing. */
type Locate = (register: number, letter: string) => Target | undefined;

function locator(moves: readonly InputMove[]): Locate {
  const targets = new Map<string, Target>();
  for (const { name, register, mask, toRegister, toMask } of moves) {
    for (const [at, letter] of [...printMask(mask)].entries())
      targets.set(register + letter, { name, register: toRegister, letter: printMask(toMask)[at] });
  }
  return (register, letter) => targets.get(register + letter);
}

function refuse(targets: (Target | undefined)[], why: string): never {
  const names = new Set(targets.flatMap((target) => target?.name ?? []));
  throw new DxError('cannot-link', `${[...names].join(' and ')} ${why}`);
}

/** The register is the last index. One before it picks the vertex. */
const registerOf = ({ indices }: Operand): number => indices[indices.length - 1].value;

function at(operand: Operand, register: number, components: string): Operand {
  const indices = operand.indices.with(-1, { ...operand.indices[operand.indices.length - 1], value: register >>> 0 });
  return { ...operand, indices, components };
}

const sorted = (letters: string[]): string => printMask(maskOf(letters.join('')));

/** A component that no element holds only fills the swizzle, so any other will do for it. */
function swizzleOf(targets: (Target | undefined)[], keep: (target: Target) => boolean = () => true): string {
  const kept = targets.map((target) => (target && keep(target) ? target.letter : undefined));
  const filler = kept.find((letter) => letter !== undefined);
  return kept.map((letter) => letter ?? filler).join('');
}

const registersOf = (targets: (Target | undefined)[]): number[] => [
  ...new Set(targets.flatMap((target) => target?.register ?? [])),
];

/** The target of each of some components in a range of registers that is indexed, which must move as one block. */
function locateInRange(
  { operands: [range], words: [count] }: Instruction,
  letters: string,
  locate: Locate,
): (Target | undefined)[] {
  const all: Target[] = [];
  const firsts = [...letters].map((letter) => {
    const column = Array.from({ length: Math.min(count, maxInputRegisters) }, (_, row) => {
      const target = locate(registerOf(range) + row, letter);
      return target ? [{ ...target, register: target.register - row }] : [];
    }).flat();
    all.push(...column);
    if (column.some((target) => target.letter !== column[0].letter)) refuse(column, staysTogether);
    return column.at(0);
  });
  return registersOf(all).length > 1 ? refuse(all, staysTogether) : firsts;
}

const maxInputRegisters = 32;
const staysTogether = 'are read at a computed index, and the stage before does not keep them together';

function moveIndexedRead(operand: Operand, { phase }: Use, locate: Locate): Operand {
  const base = registerOf(operand) | 0;
  const ranges = phase.filter(
    ({ name, operands: [range] }) =>
      name === 'dcl_indexrange' && range.type === operand.type && maskOf(range.components) & maskOf(operand.components),
  );
  const holders = ranges.filter(
    ({ operands: [range], words }) => base >= registerOf(range) && base < registerOf(range) + words[0],
  );
  const [range, rival] = holders.length > 0 ? holders : ranges;
  if (range === undefined || rival !== undefined)
    throw new DxError('cannot-link', 'an input is read at a computed index, and no one dcl_indexrange says which');
  const targets = locateInRange(range, operand.components, locate);
  const [register] = registersOf(targets);
  if (register === undefined) return operand;
  return at(operand, base + register - registerOf(range.operands[0]), swizzleOf(targets));
}

function moveRead(operand: Operand, use: Use, locate: Locate): Operand {
  if (operand.indices[operand.indices.length - 1].relative) return moveIndexedRead(operand, use, locate);
  const targets = [...operand.components].map((letter) => locate(registerOf(operand), letter));
  const registers = registersOf(targets);
  if (registers.length === 0) return operand;
  if (registers.length === 1) return at(operand, registers[0], swizzleOf(targets));
  if (use.role === 'input')
    refuse(targets, 'are interpolated by one instruction, and would lie in different registers');
  // The operand read several elements that shared a register, so put that register together again.
  const old = [...'xyzw'].map((letter) =>
    operand.components.includes(letter) ? locate(registerOf(operand), letter) : undefined,
  );
  const pieces = registers.map((register) => ({
    mask: [...'xyzw'].filter((_, column) => old[column]?.register === register).join(''),
    source: at(
      operand,
      register,
      swizzleOf(old, (target) => target.register === register),
    ),
  }));
  return use.gather(operand, pieces);
}

/** One declaration becomes several where its components part ways. */
function moveDeclaration(declaration: Instruction, locate: Locate): Instruction[] {
  const [operand] = declaration.operands;
  const targets =
    declaration.name === 'dcl_indexrange'
      ? locateInRange(declaration, operand.components, locate)
      : [...operand.components].map((letter) => locate(registerOf(operand), letter));
  const moved = registersOf(targets).map((register) => {
    const letters = targets.flatMap((target) => (target?.register === register ? target.letter : []));
    return { ...declaration, operands: [at(operand, register, sorted(letters))] };
  });
  return moved.length > 0 ? moved : [declaration];
}

/** The components of one register are interpolated alike. */
function checkInterpolation({ instructions }: Sm5Program, locate: Locate): void {
  const first = new Map<number, { target: Target; mode: number }>();
  for (const {
    name,
    mode,
    operands: [operand],
  } of instructions) {
    if (!name.startsWith('dcl_input_ps') || operand.indices.length === 0) continue;
    for (const letter of operand.components) {
      const target = locate(registerOf(operand), letter);
      if (target === undefined) continue;
      const other = first.get(target.register) ?? { target, mode };
      first.set(target.register, other);
      if (other.mode !== mode)
        refuse([other.target, target], 'would share a register, but are interpolated differently');
    }
  }
}

/** Whether a hull shader hands on its input control points as they are, having no code that writes any. */
export function passesControlPointsThrough(program: Sm5Program): boolean {
  const phase = phasesOf(program).find(([first]) => first?.name === 'hs_control_point_phase');
  return !phase?.some(({ name }) => name.startsWith('dcl_output'));
}

/**
 * Moves the elements of one input signature, in the declarations and the code. `types` are the `OperandType`s that read
 * that signature, and `moves` lists every element of it, also those that stay.
 *
 * @throws `cannot-link` where the code needs elements to lie together that would not.
 */
export function moveInputs(program: Sm5Program, types: readonly number[], moves: readonly InputMove[]): void {
  const locate = locator(moves);
  const isInput = (operand: Operand | undefined): boolean =>
    operand !== undefined && types.includes(operand.type) && operand.indices.length > 0;
  checkInterpolation(program, locate);
  rewriteOperands(program, (operand, use) => (isInput(operand) ? moveRead(operand, use, locate) : operand));
  program.instructions = program.instructions.flatMap((each) =>
    isDeclaration(each) && isInput(each.operands[0]) ? moveDeclaration(each, locate) : each,
  );
}
