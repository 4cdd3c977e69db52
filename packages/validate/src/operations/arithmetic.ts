import { scalarBits } from '../ir/types';
import type { Call, CallRule } from './call';

/** Makes a rule against a constant operand for which an operation has no defined result. */
function refusing(isBad: (value: number) => boolean, rule: string): (call: Call) => void {
  return (call) => {
    const value = call.float(0);
    if (value !== undefined && isBad(value))
      call.fail('indefinite-result', `of the constant ${value} has no defined result. ${rule}.`);
  };
}

function checkSpecialFloat(call: Call): void {
  if (scalarBits(call.typeOf(0)) === 16 && !call.context.hasModel(9))
    call.fail('operation-model', 'of a half needs Shader Model 6.9. Extend it to a float first.');
}

/** The rules for arithmetic. */
export const arithmeticRules: CallRule[] = [
  [['Asin', 'Acos'], refusing((value) => Math.abs(value) > 1, 'The operand must be from -1 to 1')],
  [['Log'], refusing((value) => value < 0, 'The operand must not be negative')],
  [
    ['DerivCoarseX', 'DerivCoarseY', 'DerivFineX', 'DerivFineY'],
    refusing(Number.isNaN, 'The operand must be a number'),
  ],
  [['IsNaN', 'IsInf', 'IsFinite', 'IsNormal'], checkSpecialFloat],
  [['QuadReadLaneAt'], (call) => call.tolerating().expectBelow(1, 4, 'a quad')],
];
