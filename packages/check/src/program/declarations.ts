import { noRegister, printEnum, ShaderKind } from '@dxcontainer/format';
import { bindingOf, type Instruction, maskOf, type OpcodeInfo, OperandType, signatureKindOf } from '@dxcontainer/sm5';
import { declareBinding, declareGroupShared } from './bindings';
import { mostTemps } from './declared-registers';
import { checkRegister } from './operands';
import { nameOf, registerIndexOf } from './report';
import { keyOf, type Scope } from './scope';

/** The least and the most that a declaration's number may be. */
const ranges: Readonly<Record<string, readonly [least: number, most: number] | undefined>> = {
  dcl_temps: [0, mostTemps],
  dcl_maxout: [0, 1024],
  dcl_gsinstances: [1, 32],
  dcl_input_control_point_count: [0, 32],
  dcl_output_control_point_count: [0, 32],
};

function checkThreadGroup({ model, report }: Scope, [x = 0, y = 0, z = 0]: readonly number[]): void {
  const [mostThreads, mostZ] = model < 50 ? [768, 1] : [1024, 64];
  const threads = x * y * z;
  if (threads === 0 || threads > mostThreads || z > mostZ) {
    report.add(
      'code-declaration',
      `A group has from 1 to ${mostThreads} threads, with at most ${mostZ} in z, and this one is ${x} by ${y} by ${z}.`,
    );
  }
}

/** Streams, function bodies, function tables and interfaces. `uses` are those of the type `usedType` that it lists. */
function declareName(
  { names, report }: Scope,
  type: number,
  id: number,
  usedType = 0,
  uses: readonly number[] = [],
): void {
  if (names.has(keyOf(type, id)))
    report.add('code-declaration', `${printEnum(OperandType, type)}${id} is declared twice.`);
  names.add(keyOf(type, id));
  for (const used of uses) {
    if (!names.has(keyOf(usedType, used)))
      report.add('code-undeclared', `${printEnum(OperandType, usedType)}${used} is not declared.`);
  }
}

function declareIndexableTemp({ phase, report }: Scope, [id = 0, length = 0, components = 0]: readonly number[]): void {
  if (phase.indexableTemps.has(id)) report.add('code-declaration', `x${id} is declared twice.`);
  if (length < 1 || length > mostTemps || components < 1 || components > 4) {
    report.add('code-declaration', `x${id} must have from 1 to ${mostTemps} vectors, of 1 to 4 components.`);
  }
  phase.indexableTemps.set(id, { length, components: Math.min(components, 4) });
}

const { v, o, vicp, vocp, vpc } = OperandType;

function declareInputOrOutput(scope: Scope, declaration: Instruction): void {
  const {
    name,
    operands: [operand],
  } = declaration;
  const { type } = operand;
  const { phase, report, stage } = scope;
  if (checkRegister(scope, operand) === undefined) return;
  const isInput = name.startsWith('dcl_input');
  if (printEnum(OperandType, type)[0] !== (isInput ? 'v' : 'o')) {
    report.add('code-operands', `${name} declares an ${isInput ? 'input' : 'output'}, and ${nameOf(operand)} is none.`);
    return;
  }
  if (stage === ShaderKind.Pixel && type === v && name === 'dcl_input') {
    report.add('code-stage', `A pixel shader declares ${nameOf(operand)} with dcl_input_ps and an interpolation mode.`);
  }
  const register = registerIndexOf(operand)?.value ?? 0;
  const count = stage === ShaderKind.Pixel && type === o ? 8 : 32;
  if (register >= count)
    report.add('code-declaration', `${nameOf(operand)} is past the ${count} such registers that there are.`);
  const mask = operand.componentCount === 4 ? maskOf(operand.components) : 1;
  phase.masks.set(keyOf(type, register), (phase.masks.get(keyOf(type, register)) ?? 0) | mask);
  const kind = signatureKindOf(type, phase.writesPatchConstants);
  if (kind === undefined) return;
  const stream = kind === 'output' ? scope.stream : 0;
  scope.ports.push({
    declaration,
    offset: declaration.offset,
    kind,
    stream,
    register: operand.indices.length === 0 ? noRegister : register,
    mask,
  });
}

function declareRegister(scope: Scope, declaration: Instruction): void {
  const {
    name,
    operands: [operand],
  } = declaration;
  const binding = /^dcl_(res|con|sam|uav)/.test(name) ? bindingOf(declaration) : undefined;
  if (binding !== undefined) declareBinding(scope, declaration, binding);
  else if (name.startsWith('dcl_input') || name.startsWith('dcl_output')) declareInputOrOutput(scope, declaration);
  else if (checkRegister(scope, operand) === undefined) return;
  else if (name.startsWith('dcl_tgsm') && operand.type === OperandType.g) declareGroupShared(scope, declaration);
  else if (name === 'dcl_indexrange' && ([v, o, vicp, vocp, vpc] as number[]).includes(operand.type))
    scope.phase.indexable.add(operand.type);
  else if (name === 'dcl_stream' && operand.type === OperandType.m && operand.indices[0].value < 4) {
    scope.stream = operand.indices[0].value;
    declareName(scope, OperandType.m, scope.stream);
  } else scope.report.add('code-operands', `${name} cannot declare ${nameOf(operand)}.`);
}

/** Checks a declaration, and notes it for the instructions that follow. */
export function declare(scope: Scope, declaration: Instruction, info: OpcodeInfo): void {
  const { name, mode, words } = declaration;
  const { phase, report } = scope;
  if (phase.hasCode)
    report.add('code-declaration', `${name} comes after an instruction, and declarations must come first.`);
  scope.seen.add(name);
  const range = ranges[name];
  const number = info.modeKind === 'count' ? mode : words[0];
  if (range !== undefined && !(number >= range[0] && number <= range[1])) {
    report.add('code-declaration', `${name} takes a number from ${range[0]} to ${range[1]}, not ${number}.`);
  }
  if (info.form === 'register') declareRegister(scope, declaration);
  else if (name === 'dcl_globalFlags') scope.globalFlags |= mode;
  else if (name === 'dcl_thread_group') checkThreadGroup(scope, words);
  else if (name === 'dcl_indexableTemp') declareIndexableTemp(scope, words);
  else if (name === 'dcl_function_body') declareName(scope, OperandType.fb, words[0]);
  else if (name === 'dcl_function_table') declareName(scope, OperandType.ft, words[0], OperandType.fb, words.slice(2));
  else if (name === 'dcl_interface') {
    scope.hasInterfaces = true;
    declareName(scope, OperandType.fp, words[0], OperandType.ft, words.slice(3));
  } else if (name === 'dcl_temps') {
    if (phase.hasTemps) report.add('code-declaration', 'dcl_temps is there twice.');
    phase.hasTemps = true;
    phase.temps = Math.max(phase.temps, words[0] ?? 0);
  }
}
