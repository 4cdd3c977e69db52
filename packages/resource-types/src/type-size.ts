import { DxError, enforceLimit } from '@dxcontainer/format';
import { roundUp } from '@dxcontainer/format/bytes';
import { type IrType, printType } from '@dxcontainer/ir-text';

/** The bytes that a type takes in an array, and the multiple at which it starts. */
export interface TypeSize {
  size: number;
  alignment: number;
  /** Where each member of a struct starts. */
  offsets?: number[];
}

/**
 * A function that measures types as DXIL lays them out, where a vector is aligned like its element. `dataLayout` is
 * the module's, which widens 16-bit scalars to four bytes unless the shader has native 16-bit types.
 */
export function measureTypes(dataLayout = 'p:32:32-i1:32'): (type: IrType) => TypeSize {
  const known = new Map<IrType, TypeSize>();
  const alignmentBits = new Map(
    [...dataLayout.matchAll(/\b([if]\d{1,8}):(\d{1,3})\b/g)].map(([, type, bits]) => [type, Number(bits)]),
  );
  const scalar = (letter: string, width: number): TypeSize => {
    const alignment = Math.max(1, Math.ceil((alignmentBits.get(letter + width) ?? width) / 8));
    return { size: roundUp(Math.ceil(width / 8), alignment), alignment };
  };
  const measureOnce = (type: IrType, depth: number): TypeSize => {
    switch (type.kind) {
      case 'integer':
        return scalar('i', type.width);
      case 'half':
        return scalar('f', 16);
      case 'float':
        return scalar('f', 32);
      case 'double':
        return scalar('f', 64);
      case 'pointer':
        return { size: 4, alignment: 4 };
      case 'array':
      case 'vector': {
        const { size, alignment } = measure(type.element, depth + 1);
        return { size: size * type.length, alignment };
      }
      case 'struct': {
        if (type.isOpaque) break;
        const whole = { size: 0, alignment: 1 };
        const offsets: number[] = [];
        for (const member of type.elements) {
          const { size, alignment } = measure(member, depth + 1);
          const offset = roundUp(whole.size, type.isPacked ? 1 : alignment);
          offsets.push(offset);
          whole.size = offset + size;
          if (!type.isPacked) whole.alignment = Math.max(whole.alignment, alignment);
        }
        return { size: roundUp(whole.size, whole.alignment), alignment: whole.alignment, offsets };
      }
      case 'target':
        if (type.name === 'dx.Padding' || type.name === 'dx.Layout')
          return { size: type.integers[0] ?? 0, alignment: 1 };
    }
    throw new DxError(
      'undefined-type',
      `the size of ${type.kind === 'function' ? 'a function' : printType(type)} is not known`,
    );
  };
  const measure = (type: IrType, depth: number): TypeSize => {
    enforceLimit('nesting', depth, 'depth of a type');
    const found = known.get(type) ?? measureOnce(type, depth);
    known.set(type, found);
    return found;
  };
  return (type) => measure(type, 0);
}
