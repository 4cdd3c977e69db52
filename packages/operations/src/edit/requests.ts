import { DxError, type resourceClasses } from '@dxcontainer/format';
import { nearest } from '@dxcontainer/format/text';

/** Pairs as the command line spells them, `['FROM=TO']`, or as an object, `{ FROM: 'TO' }`. */
export type Pairs<Value = string> = readonly string[] | Readonly<Record<string, Value>>;

/** One pair. `text` is how a message quotes it. */
export interface Request {
  text: string;
  from: string;
  to: string;
}

/** Throws what is wrong with a request. */
export function refuseRequest({ text }: Pick<Request, 'text'>, reason: string): never {
  throw new DxError('bad-request', `${text}: ${reason}`);
}

/** JavaScript prints negative zero as 0. */
const spell = (value: unknown): string =>
  Array.isArray(value) ? value.map(spell).join() : Object.is(value, -0) ? '-0' : String(value);

/** Splits each pair. `verb` goes in front of it in messages, and `form` shows the right spelling. */
export function splitPairs(pairs: Pairs<unknown> | undefined, verb: string, form: string): Request[] {
  if (pairs === undefined) return [];
  if (typeof pairs !== 'object' || pairs === null)
    throw new DxError('bad-argument', `"${verb}" must be a list of ${form}, or an object of such pairs`);
  const texts: unknown[] = Array.isArray(pairs)
    ? pairs
    : Object.entries(pairs).map(([from, to]) => `${from}=${spell(to)}`);
  return texts.map((pair) => {
    const text = `${verb} ${pair}`;
    const sides = String(pair)
      .split('=')
      .map((side) => side.trim());
    if (sides.length !== 2 || sides.includes('')) refuseRequest({ text }, `expected ${form}`);
    return { text, from: sides[0], to: sides[1] };
  });
}

/** The class of a resource, as a reflection names it. */
export type ClassName = keyof typeof resourceClasses;

/** `t3,space1`, or `space1` alone. */
export type Location = { class: ClassName; register: number; space: number } | { class?: undefined; space: number };

const classesByLetter: Record<string, ClassName> = { b: 'cbv', s: 'sampler', t: 'srv', u: 'uav' };

/** Reads `t3`, `t3,space1` or `space1`. Anything else gives undefined. A register with no space is in space 0. */
export function parseLocation(text: string): Location | undefined {
  const match = /^(?:([bstu])(\d+)(?:\s*,\s*space(\d+))?|space(\d+))$/.exec(text.toLowerCase());
  if (match === null) return undefined;
  const [, letter, register, space = '0', wholeSpace] = match;
  return wholeSpace === undefined
    ? { class: classesByLetter[letter], register: Number(register), space: Number(space) }
    : { space: Number(wholeSpace) };
}

/** What an edit by requests says of them, so that a batch can tell which matched no shader at all. */
export interface Matches {
  /** The requests that name nothing in this shader, each as `bind FROM=TO`, `input OLD=NEW` and so on. */
  unmatched: string[];
  /** What a request could have named. */
  names: string[];
}

/** The error for a request of `unmatched`, with the nearest of `names`. */
export function unmatchedError(request: string, names: Iterable<string>): DxError {
  const from = request.slice(request.indexOf(' ') + 1, request.indexOf('=')).trim();
  const likely = nearest(from, new Set(names));
  const hint = likely === undefined ? '' : `; did you mean ${likely}?`;
  return new DxError('unmatched-request', `${request}: nothing is named ${from}${hint}`);
}

/** How an edit by requests treats what it cannot do. */
export interface RequestOptions {
  /** Gives the result even if a check finds errors in it. */
  unchecked?: boolean;
  /** Lists a request that names nothing in `unmatched`, where it would be an error. For a batch of shaders. */
  partial?: boolean;
}
