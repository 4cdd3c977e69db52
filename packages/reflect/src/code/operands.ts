import type { Opcode } from '@dxcontainer/bitcode';

/** Whether an operand of an instruction is a value, and not a block, an attribute list or a plain index. */
export function isValueOperand(opcode: Opcode, position: number, count: number): boolean {
  switch (opcode) {
    case 'call':
      return position > 0;
    case 'extractvalue':
      return position === 0;
    case 'insertvalue':
      return position < 2;
    case 'br':
      return position === 0 && count > 1;
    case 'phi':
    case 'switch':
      return position % 2 === 0;
    default:
      return true;
  }
}
