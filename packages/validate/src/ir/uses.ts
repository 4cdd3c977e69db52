import { type Code, definitionOf, forEachValue } from '@dxcontainer/dxil';

/** The operands of a body that are values, without its blocks, plain indexes, callees and metadata. */
export interface Uses {
  /** The uses of instruction `i` are those from `starts[i]` up to `starts[i + 1]` in the other lists. */
  starts: Int32Array;
  values: Int32Array;

  /** The instruction that makes each value, or -1 for a constant, a global or an argument. */
  makers: Int32Array;
}

/** Lists the values that each instruction uses, so that no rule has to know how each opcode lays out its operands. */
export function usesOf(code: Code): Uses {
  const { body } = code;
  const starts = new Int32Array(body.opcodes.length + 1);
  const values = new Int32Array(body.operands.length);
  const makers = new Int32Array(body.operands.length);

  let count = 0;
  const add = (value: number): void => {
    values[count] = value;

    makers[count++] = definitionOf(code, value);
  };
  for (let instruction = 0; instruction < body.opcodes.length; instruction++) {
    forEachValue(body, instruction, add);
    starts[instruction + 1] = count;
  }
  return { starts, values, makers };
}
