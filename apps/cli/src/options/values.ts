import { InvalidArgumentError } from '@commander-js/extra-typings';
import { UsageError } from '../usage';

/** Gathers every use of an option. Only an option with this parser may be given twice. */
export function list(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

/** The items of a list option, each use of which may hold several with commas between. */
export function splitAtCommas(values: string[] = []): string[] {
  return values.flatMap((value) => value.split(','));
}

/** A parser of whole numbers. */
export function numberFrom(least: number): (value: string) => number {
  return (value) => {
    if (/^\d+$/.test(value) && Number(value) >= least) return Number(value);
    throw new InvalidArgumentError(`It takes a number from ${least}.`);
  };
}

/** Refuses a name that a variable or a macro of C cannot have. */
export function identifier(value: string): string {
  if (/^[A-Za-z_]\w*$/.test(value)) return value;
  throw new InvalidArgumentError('It takes a C identifier.');
}

/** Refuses what cannot be a part's name, which is most often a file given in its place. */
export function partName(value: string): string {
  if (/^[ -~]{4}$/.test(value)) return value;
  throw new UsageError(`a part's name has four characters, as RTS0 does, unlike "${value}"`);
}
