import { constantOf, type Global, type Value } from '@dxcontainer/bitcode';
import { type Code, forEachValue } from './code';

/** The globals that a function's instructions name, also inside constants, and the functions that it calls. */
export function findGlobalsUsed({ body, callees }: Code): Set<Global> {
  const globals = new Set<Global>();
  const constants = new Set<Value>(callees);
  const addValue = (value: number): void => {
    const constant = constantOf(body, value);
    if (constant !== undefined && constant.kind !== 'integer' && constant.kind !== 'float') constants.add(constant);
  };
  for (let instruction = 0; instruction < body.opcodes.length; instruction++) forEachValue(body, instruction, addValue);
  // A set's loop also visits what is added during it.
  for (const constant of constants) {
    if ('operands' in constant) for (const operand of constant.operands) constants.add(operand);
    else if ('linkage' in constant) globals.add(constant);
  }
  return globals;
}
