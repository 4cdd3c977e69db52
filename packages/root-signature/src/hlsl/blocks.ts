import { errorAt, limitAt, type Token } from './tokens';

/** Lines of code that follow each other with no directive between them. */
export interface Code {
  kind: 'code';
  tokens: Token[];
}

/** A line that starts with `#`. */
export interface Directive {
  kind: 'directive';
  /** The word after the `#`. */
  word: Token;
  rest: Token[];
}

/** An `#if`, `#elif` or `#else`, with what stands below it. */
export interface Branch extends Pick<Directive, 'word' | 'rest'> {
  blocks: Block[];
}

/** Everything from an `#if` to its `#endif`. */
export interface Conditional {
  kind: 'conditional';
  branches: Branch[];
  /** The name that it tests, if it is the include guard of its file. */
  guard?: Token;
}

/** A piece of a file. As a tree of these, a file that is included many times is split only once. */
export type Block = Code | Directive | Conditional;

/** The name in `#ifndef NAME` or `#if !defined(NAME)`, where `#define NAME` comes next and no `#else` follows. */
function guardOf({ branches }: Conditional): Token | undefined {
  const [{ word, rest, blocks }] = branches;
  const words = [word, ...rest].filter(({ text }) => text !== '(' && text !== ')');
  const isNegative = /^(?:ifndef|if ! defined) \S+$/.test(words.map(({ text }) => text).join(' '));
  const name = words[words.length - 1];
  const [first] = blocks;
  const definesIt = first?.kind === 'directive' && first.word.text === 'define' && first.rest[0]?.text === name.text;
  return isNegative && definesIt && branches.length === 1 ? name : undefined;
}

/** Splits the tokens of a file into code, directives and conditionals. */
export function splitIntoBlocks(tokens: Token[]): Block[] {
  const top: Block[] = [];
  const open: Branch[][] = [];
  for (let start = 0, end = 1; start < tokens.length; start = end++) {
    const isCode = tokens[start].text !== '#';
    while (end < tokens.length && !(tokens[end].startsLine && (!isCode || tokens[end].text === '#'))) end++;
    const branches = open.at(-1);
    const blocks = branches?.at(-1)?.blocks ?? top;
    if (isCode) blocks.push({ kind: 'code', tokens: tokens.slice(start, end) });
    if (isCode || end === start + 1) continue;
    const [word, rest] = [tokens[start + 1], tokens.slice(start + 2, end)];
    if (word.text.startsWith('if')) {
      limitAt(word, 'nesting', open.push([{ word, rest, blocks: [] }]), 'depth of #if');
      blocks.push({ kind: 'conditional', branches: open[open.length - 1] });
    } else if (!/^(?:el|endif)/.test(word.text)) blocks.push({ kind: 'directive', word, rest });
    else if (branches === undefined) throw errorAt(word, `#${word.text} has no #if`);
    else if (word.text === 'endif') open.pop();
    else if (branches.at(-1)?.word.text === 'else') throw errorAt(word, `#${word.text} follows #else`);
    else branches.push({ word, rest, blocks: [] });
  }
  if (open.length > 0) throw errorAt(open[open.length - 1][0].word, 'this conditional has no #endif');
  const last = top.at(-1);
  if (last?.kind === 'conditional') last.guard = guardOf(last);
  return top;
}
