import { returnTypeWords } from '../tokens/words';
import { Char, type Scanner } from './scanner';

/** Parses the types of a resource's four components, after the opening parenthesis. One type stands for all four. */
export function parseReturnTypes(scanner: Scanner): number[] {
  const types: number[] = [];
  do {
    // FXC prints the last two types in angle brackets.
    const isBracketed = scanner.accept(Char.less);
    types.push(scanner.choice(returnTypeWords, 'a return type'));
    if (isBracketed) scanner.expect(Char.greater);
  } while (types.length < 4 && scanner.accept(Char.comma));
  if (types.length === 2 || types.length === 3) scanner.expected('a type for each of the four components');
  scanner.expect(Char.closeParen);
  return types.length === 4 ? types : [types[0], types[0], types[0], types[0]];
}
