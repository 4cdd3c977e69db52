import { printEnum, ShaderKind } from '@dxcontainer/format';
import { printCount } from '@dxcontainer/format/text';
import {
  type Instruction,
  isWritten,
  maskOf,
  type OpcodeInfo,
  type Operand,
  type OperandRole,
  OperandType,
} from '@dxcontainer/sm5';
import { checkDeclared } from './declared-registers';
import { isBinding, type RegisterFile, registerFiles } from './registers';
import { nameOf } from './report';
import { checkResource } from './resources';
import { keyOf, type Scope } from './scope';
import { isAvailable, reportUnavailable } from './target';

const { r, x, v, l, d, t, u, s, g, m, fp, fb, label, rasterizer } = OperandType;

/** The types that may stand in each role that takes no value. */
const objectTypes: ReadonlyMap<OperandRole, readonly number[]> = new Map<OperandRole, number[]>([
  ['texture', [t]],
  ['sampler', [s]],
  ['channelSampler', [s]],
  ['sizedTexture', [t, u]],
  ['sizedBuffer', [t, u]],
  ['sampled', [t, rasterizer]],
  ['typedUav', [u]],
  ['typedUavResult', [u]],
  ['raw', [t, u, g]],
  ['structured', [t, u, g]],
  ['rawResult', [u, g]],
  ['structuredResult', [u, g]],
  ['atomic', [u, g]],
  ['counter', [u]],
  ['label', [label, fb]],
  ['stream', [m]],
  ['interface', [fp]],
]);

/** What an operand must be for its role, where it is not that. */
function kindNeeded(operand: Operand, role: OperandRole, { use }: RegisterFile): string | undefined {
  const { type } = operand;
  switch (role) {
    case 'result':
      return use === 'temp' || use === 'output' ? undefined : 'a register that can be written';
    case 'each':
    case 'vector':
    case 'scalar':
      return (use === 'temp' || use === 'value') && type !== d ? undefined : 'a value that can be read';
    case 'doubles':
      return (use === 'temp' || use === 'value') && type !== l ? undefined : 'doubles, in a register or as d(...)';
    case 'input':
      return type === v ? undefined : 'an input register';
    case 'literal':
      return type === l ? undefined : 'a literal';
    default: {
      const types = objectTypes.get(role) ?? [];
      return types.includes(type)
        ? undefined
        : `a register like ${types.map((each) => `${printEnum(OperandType, each)}0`).join(' or ')}`;
    }
  }
}

function isOneValue({ selection, components, componentCount, words }: Operand): boolean {
  if (componentCount !== 4 || selection === 'select') return true;
  return words.length > 0 ? words.every((word) => word === words[0]) : components === components[0]?.repeat(4);
}

/** What an operand's components and modifiers must be for its role, where they are not that. */
function formNeeded(operand: Operand, role: OperandRole): string | undefined {
  const hasLetters = operand.componentCount === 4 && operand.words.length === 0;
  if (isWritten(role)) {
    if (operand.negate || operand.absolute) return 'a result, which cannot take - or |...|';
    return hasLetters && (operand.selection !== 'mask' || operand.components === '')
      ? 'a result, with a write mask'
      : undefined;
  }
  return (role === 'scalar' || role === 'literal') && !isOneValue(operand) ? 'a single value, such as r0.x' : undefined;
}

/** The components of a register that count for the instruction. Of an address only the first is certain. */
function usedComponents({ selection, components }: Operand, role: OperandRole, lanes: number): number {
  if (selection !== 'swizzle') return maskOf(components);
  const counted = role === 'each' || role === 'input' || role === 'vector' ? lanes : 1;
  let used = 0;
  for (let lane = 0; lane < 4; lane++) if ((counted >> lane) & 1) used |= maskOf(components[lane]);
  return used;
}

/** How many indices name a register of this type in this program. */
function indexCountOf({ stage, hasRanges }: Scope, type: number, file: RegisterFile): number {
  if (type === v) return stage === ShaderKind.Geometry || stage === ShaderKind.Hull ? 2 : 1;
  return hasRanges && isBinding(type) ? file.indices + 1 : file.indices;
}

/** Checks that the stage has the register, and that it has its indices. Returns its file if all is well. */
export function checkRegister(scope: Scope, operand: Operand): RegisterFile | undefined {
  const { type, indices } = operand;
  const file = registerFiles[type];
  if (file === undefined) scope.report.add('code-operands', `No register has the type ${type}.`);
  else if (!isAvailable(scope, file)) reportUnavailable(scope, nameOf(operand), file);
  else if (indices.length !== indexCountOf(scope, type, file)) {
    const count = indexCountOf(scope, type, file);
    scope.report.add(
      'code-operands',
      `${printEnum(OperandType, type)} takes ${count} ${count === 1 ? 'index' : 'indices'} here, counting the number after its name, and has ${indices.length}.`,
    );
  } else return file;
  return undefined;
}

function checkComputedIndices(scope: Scope, operand: Operand): void {
  const { type, indices } = operand;
  for (let position = 0; position < indices.length; position++) {
    const { relative } = indices[position];
    if (relative === undefined) continue;
    const namesRegister =
      position === 0 && (type === r || type === x || registerFiles[type]?.use === 'object' || isBinding(type));
    if (namesRegister && !(scope.hasInterfaces && isBinding(type))) {
      scope.report.add('code-operands', `The number of a ${printEnum(OperandType, type)} register cannot be computed.`);
    }
    const need = checkOperand(scope, undefined, relative, 'scalar', 1);
    if (need !== undefined) scope.report.add('code-operands', `A computed index must be ${need}.`);
  }
}

/** Checks one operand. It reports all faults but that of the wrong kind or form, for which it returns what is needed. */
function checkOperand(
  scope: Scope,
  instruction: Instruction | undefined,
  operand: Operand,
  role: OperandRole,
  lanes: number,
): string | undefined {
  const known = registerFiles[operand.type];
  const kind = known && kindNeeded(operand, role, known);
  if (kind !== undefined) return `${kind}, not ${nameOf(operand)}`;
  const file = checkRegister(scope, operand);
  if (file === undefined) return undefined;
  checkComputedIndices(scope, operand);
  const { type, indices } = operand;
  if (file.use !== 'object') checkDeclared(scope, operand, usedComponents(operand, role, lanes));
  else if (instruction !== undefined && (isBinding(type) || type === g))
    checkResource(scope, instruction, operand, role);
  else if ((type === m || type === fp || type === fb) && !scope.names.has(keyOf(type, indices[0].value))) {
    scope.report.add('code-undeclared', `${nameOf(operand)} is not declared.`);
  }
  return formNeeded(operand, role);
}

/** The instructions on integers whose result is a float all the same. */
const givesFloat = /^(ld|gather4|eval|sample|resinfo|[iu]to[fd]|f16tof32)/;
const dotLanes: Readonly<Record<string, number | undefined>> = { dp2: 0b11, dp3: 0b111, dp4: 0b1111 };

/** Checks the count and the kinds of an instruction's operands, and that each is declared. */
export function checkOperands(scope: Scope, instruction: Instruction, { roles, form, hasStatus }: OpcodeInfo): void {
  const { name, operands } = instruction;
  if (operands.length !== roles.length) {
    scope.report.add('code-operands', `${name} takes ${printCount(roles.length, 'operand')}, not ${operands.length}.`);
    return;
  }
  if (instruction.saturate && (roles[0] !== 'result' || (form === 'int' && !givesFloat.test(name)))) {
    scope.report.add('code-operands', `${name} gives no float, so it cannot take _sat.`);
  }
  let resultMask = 0;
  for (let position = 0; position < roles.length; position++) {
    const role = roles[position];
    const operand = operands[position];
    const lanes = role === 'vector' ? (dotLanes[name] ?? 1) : resultMask || 1;
    const need = checkOperand(scope, instruction, operand, role, lanes);
    if (need !== undefined) scope.report.add('code-operands', `Operand ${position + 1} of ${name} must be ${need}.`);
    if (isWritten(role) && !(hasStatus && position === 1)) resultMask |= maskOf(operand.components);
  }
}

/** Checks the arguments of `printf` or `errorf`. */
export function checkArguments(scope: Scope, { operands }: Instruction): void {
  for (const operand of operands) {
    const need = checkOperand(scope, undefined, operand, operand.type === d ? 'doubles' : 'vector', 1);
    if (need !== undefined) scope.report.add('code-operands', `An argument of a message must be ${need}.`);
  }
}
