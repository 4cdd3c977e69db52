import { grammar } from '../grammar';
import { likelyWord } from '../parse-value';
import type { SourceFile } from '../source';
import type { Macro, Macros } from './macros';
import { closingOf, type Token } from './tokens';

/** The tokens of a root signature in HLSL, with what they belong to. */
export interface Candidate {
  origin: 'attribute' | 'subobject' | 'macro' | 'text';
  name?: string;
  /** Where it is declared. */
  anchor: Token;
  tokens: Token[];
  /** Of a subobject. */
  isLocal?: boolean;
}

/** Whether a word is, or is a slip for, one that starts an element. */
export function isElementWord(word: string): boolean {
  const keywords = grammar().elements.map(({ keyword }) => keyword);
  if (keywords.some((keyword) => keyword.toUpperCase() === word.toUpperCase())) return true;
  return word.length > 5 && word.length < 20 && likelyWord(word, keywords) !== undefined;
}

/** The attributes and subobjects in preprocessed HLSL, in order. */
export function scanDeclarations(tokens: Token[]): Candidate[] {
  const found: Candidate[] = [];
  /** Attributes that wait for their function: the first name with a bracket, outside of all attributes. */
  let waiting: Candidate[] = [];
  let depth = 0;
  for (let index = 0; index < tokens.length; index++) {
    const anchor = tokens[index];
    const { text } = anchor;
    if (text === '[') depth++;
    else if (text === ']') depth = Math.max(0, depth - 1);
    else if (text === ';') depth = 0;
    if (anchor.kind !== 'name') continue;
    const isCall = tokens[index + 1]?.text === '(';
    if (isCall && depth > 0 && text.toLowerCase() === 'rootsignature') {
      const close = closingOf(tokens, index + 1);
      const candidate: Candidate = { origin: 'attribute', anchor, tokens: tokens.slice(index + 2, close) };
      found.push(candidate);
      waiting.push(candidate);
      index = close;
    } else if (isCall && depth === 0) {
      for (const candidate of waiting) candidate.name = text;
      waiting = [];
    } else if (
      /^(?:Global|Local)RootSignature$/.test(text) &&
      tokens[index + 2]?.text === '=' &&
      tokens[index + 3]?.text === '{'
    ) {
      const close = closingOf(tokens, index + 3);
      const inside = tokens.slice(index + 4, tokens[close - 1].text === ',' ? close - 1 : close);
      found.push({
        origin: 'subobject',
        name: tokens[index + 1].text,
        anchor,
        tokens: inside,
        isLocal: text[0] === 'L',
      });
      index = close;
    }
  }
  return found;
}

/** What an object-like macro stands for. */
export function expandMacro(macros: Macros, { name }: Macro): Candidate {
  const tokens = macros.expand([name]);
  const isBracketed = tokens[0]?.text === '(' && closingOf(tokens, 0) === tokens.length - 1;
  return { origin: 'macro', name: name.text, anchor: name, tokens: isBracketed ? tokens.slice(1, -1) : tokens };
}

function narrow<Item>(items: Item[], keep: (item: Item) => boolean): Item[] {
  const kept = items.filter(keep);
  return kept.length > 0 ? kept : items;
}

/** The macros that hold a whole root signature: not those that others are built from, and the file's own first. */
export function scanMacros(macros: Macros, main: SourceFile): Candidate[] {
  const found: { macro: Macro; candidate: Candidate; isWhole: boolean }[] = [];
  const parts = new Set<Macro>();
  for (const macro of macros.defined.values()) {
    if (macro.parameters !== undefined) continue;
    macros.used = new Set();
    const candidate = expandMacro(macros, macro);
    const strings = candidate.tokens.filter(({ kind }) => kind === 'string');
    const text = strings.map((token) => token.text.slice(1, -1).replace(/\\[ntr]/g, ' ')).join('');
    const start = /^([\s,]*)(\w+)\s*\(/.exec(text);
    if (start === null || !isElementWord(start[2]) || candidate.tokens[0].text === '[') continue;
    const isBalanced = text.split('(').length === text.split(')').length;
    found.push({ macro, candidate, isWhole: isBalanced && !start[1].includes(',') });
    for (const used of macros.used) if (used !== macro) parts.add(used);
  }
  const outermost = narrow(found, ({ macro }) => !parts.has(macro));
  const own = narrow(outermost, ({ macro }) => macro.name.file === main);
  return narrow(own, ({ isWhole }) => isWhole).map(({ candidate }) => candidate);
}
