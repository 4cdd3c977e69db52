import type { Bitstream } from '../bitstream/reader';
import { castOperators, floatOperators, integerOperators, predicateName } from '../codes/operators';
import { isFloatType, scalarOf, type Type } from '../model/type';

const withFlags = (operator: number, flags: number): number => operator | ((flags & 0xff) << 8);

/** The details of a binary operation on this type, which instructions and constants share. */
export function binaryDetails(stream: Bitstream, type: Type, operator: number, flags: number): number {
  const names = isFloatType(scalarOf(type)) ? floatOperators : integerOperators;
  if (names[operator] === undefined) stream.fail(`there is no binary operator ${operator} on this type`);
  return withFlags(operator, flags);
}

/** The details of a comparison. */
export function compareDetails(stream: Bitstream, predicate: number, flags: number): number {
  if (predicateName(predicate) === undefined) stream.fail(`there is no predicate ${predicate}`);
  return withFlags(predicate, flags);
}

/** The details of a cast. */
export function castDetails(stream: Bitstream, operator: number): number {
  stream.pick(castOperators, operator, 'cast');
  return operator;
}
