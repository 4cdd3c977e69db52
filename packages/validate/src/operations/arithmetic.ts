import { scalarBits } from '../ir/types';
import type { Call, CallRule } from './call';

/** Makes a rule against a constant operand for which an operation has no defined result. */
function needing(isGood: (value: number) => boolean, rule: string): (call: Call) => void {
  return (call) => {
    const value = call.float(0);
    if (value === undefined || (Number.isFinite(value) && isGood(value))) return;
    call
      .tolerating(Math.abs(value) !== Infinity)
      .fail('indefinite-result', `of the constant ${value} has no defined result. The operand must be ${rule}.`);
  };
}

function checkSpecialFloat(call: Call): void {
  if (scalarBits(call.typeOf(0)) === 16 && !call.context.hasModel(9))
    call.fail('operation-model', 'of a half needs Shader Model 6.9. Extend it to a float first.');
}

/** The rules for arithmetic. */
export const arithmeticRules: CallRule[] = [
  [['Asin', 'Acos'], needing((value) => Math.abs(value) <= 1, 'from -1 to 1')],
  [['Log'], needing((value) => value >= 0, 'finite and not negative')],
  [['DerivCoarseX', 'DerivCoarseY', 'DerivFineX', 'DerivFineY'], needing(() => true, 'finite')],
  [['IsNaN', 'IsInf', 'IsFinite', 'IsNormal'], checkSpecialFloat],
  [['QuadReadLaneAt'], (call) => call.tolerating().expectBelow(1, 4, 'a quad')],
];
