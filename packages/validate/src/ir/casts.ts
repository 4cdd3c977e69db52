import { isFloatType, scalarOf, type Type } from '@dxcontainer/bitcode';
import { lanesOf, scalarBits } from './types';

function bitcastFault(from: Type, to: Type): string | undefined {
  const [source, target] = [scalarOf(from), scalarOf(to)];
  if (source.kind === 'pointer' && target.kind === 'pointer') {
    const isAlike = source.addressSpace === target.addressSpace && lanesOf(from) === lanesOf(to);
    return isAlike ? undefined : 'a pointer to one in the same address space';
  }
  const bitsOf = (type: Type): number => scalarBits(type) * (lanesOf(type) || 1);
  return bitsOf(from) > 0 && bitsOf(from) === bitsOf(to) ? undefined : 'a number or vector to one of the same size';
}

/** What a cast operator converts, in words, when that is not `from` to `to`. */
export function castFault(operator: string, from: Type, to: Type): string | undefined {
  if (operator === 'bitcast') return bitcastFault(from, to);
  if (lanesOf(from) !== lanesOf(to)) return 'a vector to one of the same length';
  const [source, target] = [scalarOf(from), scalarOf(to)];
  const growth = scalarBits(target) - scalarBits(source);
  const areIntegers = source.kind === 'integer' && target.kind === 'integer';
  const areFloats = isFloatType(source) && isFloatType(target);
  const unless = (isValid: boolean, fault: string): string | undefined => (isValid ? undefined : fault);
  switch (operator) {
    case 'trunc':
      return unless(areIntegers && growth < 0, 'an integer to a narrower one');
    case 'zext':
    case 'sext':
      return unless(areIntegers && growth > 0, 'an integer to a wider one');
    case 'fptrunc':
      return unless(areFloats && growth < 0, 'a float to a narrower one');
    case 'fpext':
      return unless(areFloats && growth > 0, 'a float to a wider one');
    case 'fptoui':
    case 'fptosi':
      return unless(isFloatType(source) && target.kind === 'integer', 'a float to an integer');
    case 'uitofp':
    case 'sitofp':
      return unless(source.kind === 'integer' && isFloatType(target), 'an integer to a float');
    case 'ptrtoint':
      return unless(source.kind === 'pointer' && target.kind === 'integer', 'a pointer to an integer');
    case 'inttoptr':
      return unless(source.kind === 'integer' && target.kind === 'pointer', 'an integer to a pointer');
    default:
      return unless(
        source.kind === 'pointer' && target.kind === 'pointer' && source.addressSpace !== target.addressSpace,
        'a pointer to one in another address space',
      );
  }
}
