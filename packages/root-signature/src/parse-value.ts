import { type EnumTable, enumName, staticSamplerDefaults, unbounded } from '@dxcontainer/format';
import { nearest } from '@dxcontainer/format/text';
import type { Draft } from './draft';
import type { Argument } from './grammar';
import type { Lexer } from './lexer';

const byUpperCase = new WeakMap<EnumTable, Map<string, number>>();

function lookUp(words: EnumTable, word: string): number | undefined {
  let table = byUpperCase.get(words);
  if (table === undefined) {
    table = new Map(Object.entries(words).map(([name, value]) => [name.toUpperCase(), value]));
    byUpperCase.set(words, table);
  }
  return table.get(word.toUpperCase());
}

/** The candidate that a word most likely stands for: one that ends as it does, or one that is a few edits away. */
export function likelyWord(word: string, candidates: string[]): string | undefined {
  // People paste the names of the C API: D3D12_TEXTURE_ADDRESS_MODE_CLAMP, D3D12_ROOT_SIGNATURE_FLAG_ALLOW_...
  const short = word.toUpperCase().replace(/^D3D12_(?:\w+_FLAG_)?|(?<=ADDRESS_)MODE_|(?<=COMPARISON_)FUNC_/g, '');
  return (
    candidates.find((candidate) => candidate.endsWith(`_${short}`)) ??
    nearest(short, candidates, Math.max(2, Math.floor(short.length / 3)))
  );
}

/** Says what was expected at the current token, with the nearest word or else the choices. */
export function describeMismatch(lexer: Lexer, draft: Draft, what: string, words: string[] = []): string {
  const reason = `expected ${what}, but found ${lexer.describe()}`;
  if (words.length === 0 || draft.isFull) return reason;
  const likely = lexer.kind === 'word' ? likelyWord(lexer.token, words) : undefined;
  if (likely !== undefined) return `${reason}; did you mean ${likely}?`;
  return words.length <= 8
    ? `${reason}; it takes ${words.join(', ')}`
    : `${reason}; it takes words such as ${words[0]}`;
}

/** A whole number from its digits, or what is wrong with it. Leading zeros do not make it octal. */
export function parseDigits(digits: string): number | string {
  if (!/^\d+$/.test(digits)) return `expected a whole number in decimal digits, but found '${digits.slice(0, 80)}'`;
  const value = Number(digits);
  return value <= unbounded ? value : `the number is too large: the most is ${unbounded}`;
}

function parseFloat32(token: string, isNegative: boolean): number | string {
  if (!/^(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?f?$/i.test(token)) return `'${token.slice(0, 80)}' is not a number`;
  const size = Number.parseFloat(token);
  if (size > staticSamplerDefaults.maxLOD)
    return 'the number is too large for a 32-bit float: the most is 3.402823466e+38';
  if (/^\d+$/.test(token)) {
    if (size > (isNegative ? 2 ** 31 : unbounded)) return 'the number is too large for 32 bits; write it with a point';
    if (size === 0) return 0;
  }
  return Math.fround(isNegative ? -size : size);
}

function parseSingle(lexer: Lexer, draft: Draft, { name, kind, words }: Argument): number | string {
  const isNumeric = kind === 'integer' || kind === 'float';
  const isNegative = kind === 'float' && lexer.take('-');
  if (isNumeric && !isNegative) lexer.take('+');
  const named = lexer.kind === 'word' ? lookUp(words, lexer.token) : undefined;
  if (named !== undefined) return isNegative ? -named : named;
  // A value that has no word is printed as a number, so that unchecked text can hold any bytes.
  // A sampler that compares nothing is valid with any comparisonFunc.
  const hasNoWord = name === 'comparisonFunc' && enumName(words, Number(lexer.token)) === undefined;
  if (lexer.kind === 'number' && (isNumeric || hasNoWord || draft.unchecked)) {
    return kind === 'float' ? parseFloat32(lexer.token, isNegative) : parseDigits(lexer.token);
  }
  const choices = Object.keys(words);
  if (!isNumeric) return describeMismatch(lexer, draft, kind === 'flags' ? 'a flag' : `a value of ${name}`, choices);
  const what = `${kind === 'float' ? 'a number' : 'a whole number from 0 up'} for ${name}`;
  return describeMismatch(lexer, draft, what, lexer.kind === 'word' && likelyWord(lexer.token, choices) ? choices : []);
}

/** Reads an argument's value and steps past it, or stays on the token at fault and says what is wrong. */
export function parseValue(lexer: Lexer, draft: Draft, argument: Argument): number | string {
  const isFlags = argument.kind === 'flags';
  if (isFlags && lexer.take('0')) return 0;
  let flags = 0;
  do {
    const value = parseSingle(lexer, draft, argument);
    if (typeof value === 'string') return value;
    lexer.advance();
    if (!isFlags) return value;
    flags |= value;
  } while (lexer.take('|'));
  return flags >>> 0;
}
