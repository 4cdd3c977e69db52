import { printMask } from '@dxcontainer/format';
import { printCount } from '@dxcontainer/format/text';
import { type Operand, OperandType } from '@dxcontainer/sm5';
import { nameOf, registerIndexOf } from './report';
import { findDeclared } from './resources';
import { keyOf, type Scope } from './scope';

/** Direct3D's limit on `r` registers. */
export const mostTemps = 4096;

function checkTemp({ phase, report, growsTemps }: Scope, register: number): void {
  if (register >= mostTemps)
    report.add('code-undeclared', `r${register} is past the ${mostTemps} temps that a shader can have.`);
  else if (!growsTemps)
    report.add(
      'code-undeclared',
      `r${register} is not declared: it needs dcl_temps ${register + 1}, not ${phase.temps}.`,
    );
}

/** A length of 0 is one that the declaration leaves open. */
function checkElement({ report }: Scope, name: () => string, operand: Operand, length: number): void {
  const { value, relative } = operand.indices[operand.indices.length - 1];
  if (relative !== undefined || value < length || length === 0) return;
  report.add(
    'code-undeclared',
    `${name()}[${value}] is past the ${printCount(length, 'vector')} that ${name()} is declared with.`,
  );
}

function checkComponents({ report }: Scope, operand: Operand, used: number, declared: number): void {
  if ((used & ~declared) === 0) return;
  const name = nameOf(operand);
  report.add(
    'code-undeclared',
    `${name}.${printMask(used & ~declared)} is not declared: only ${name}.${printMask(declared)} is.`,
  );
}

function checkIndexableTemp(scope: Scope, operand: Operand, used: number): void {
  const declared = scope.phase.indexableTemps.get(operand.indices[0].value);
  if (declared === undefined) {
    scope.report.add('code-undeclared', `${nameOf(operand)} is not declared.`);
    return;
  }
  checkElement(scope, () => nameOf(operand), operand, declared.length);
  checkComponents(scope, operand, used, 2 ** declared.components - 1);
}

function checkInputOrOutput(scope: Scope, operand: Operand, used: number): void {
  const index = registerIndexOf(operand);
  const key = keyOf(operand.type, index?.value ?? 0);
  if (index?.relative !== undefined) {
    // The number beside the computed index need not lie in the range, so any range of these registers will do.
    if (!scope.phase.indexable.has(operand.type))
      scope.report.add(
        'code-undeclared',
        `${nameOf(operand)} is read or written at a computed index, which needs dcl_indexrange.`,
      );
    return;
  }
  const declared = scope.phase.masks.get(key);
  if (declared === undefined) scope.report.add('code-undeclared', `${nameOf(operand)} is not declared.`);
  else checkComponents(scope, operand, used, declared);
}

/** Checks that a register which holds values is declared, with the components in `used`. */
export function checkDeclared(scope: Scope, operand: Operand, used: number): void {
  switch (operand.type) {
    case OperandType.r:
      if (operand.indices[0].value >= scope.phase.temps) checkTemp(scope, operand.indices[0].value);
      break;
    case OperandType.x:
      checkIndexableTemp(scope, operand, used);
      break;
    case OperandType.cb:
      checkElement(scope, () => nameOf(operand), operand, (findDeclared(scope, operand)?.size ?? 0) / 16);
      break;
    case OperandType.icb:
      if (scope.immediateBufferLength === undefined) scope.report.add('code-undeclared', 'icb is not declared.');
      else checkElement(scope, () => 'icb', operand, scope.immediateBufferLength);
      break;
    case OperandType.l:
    case OperandType.d:
    case OperandType.null:
    case OperandType.this:
    case OperandType.iv:
    case OperandType.ov:
      break;
    default:
      checkInputOrOutput(scope, operand, used);
  }
}
