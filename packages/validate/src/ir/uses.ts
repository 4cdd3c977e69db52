import type { Body } from '@dxcontainer/bitcode';
import { forEachValue } from '@dxcontainer/dxil';

/** The operands of a body that are values, without its blocks, plain indexes, callees and metadata. */
export interface Uses {
  /** Instruction `i` uses the `values` from `starts[i]` up to `starts[i + 1]`. */
  starts: Int32Array;
  values: Int32Array;
}

/** Lists the values that each instruction uses, so that no rule has to know how each opcode lays out its operands. */
export function usesOf(body: Body): Uses {
  const starts = new Int32Array(body.opcodes.length + 1);
  const values = new Int32Array(body.operands.length);
  let count = 0;
  const add = (value: number): void => {
    values[count++] = value;
  };
  for (let instruction = 0; instruction < body.opcodes.length; instruction++) {
    forEachValue(body, instruction, add);
    starts[instruction + 1] = count;
  }
  return { starts, values };
}
