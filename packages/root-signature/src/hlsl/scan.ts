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
  /** Of a macro that another is built from. */
  isPart?: boolean;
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

/** A macro that starts like a root signature. */
interface MacroCandidate extends Candidate {
  /** Whether its brackets match, and no comma stands at either end. */
  isWhole: boolean;
}

/** The strings of a candidate, joined. */
export function stringsOf({ tokens }: Candidate): string {
  const strings = tokens.filter(({ kind }) => kind === 'string');
  return strings.map((token) => token.text.slice(1, -1).replace(/\\[ntr]/g, ' ')).join('');
}

/** Every macro that starts like a root signature, in the order of their definitions. */
export function scanMacros(macros: Macros): MacroCandidate[] {
  const found: MacroCandidate[] = [];
  const parts = new Set<string | undefined>();
  for (const macro of macros.defined.values()) {
    if (macro.parameters !== undefined) continue;
    macros.used = new Set();
    const candidate = expandMacro(macros, macro);
    const text = stringsOf(candidate);
    const start = /^([\s,]*)(\w+)\s*\(/.exec(text);
    if (start === null || !isElementWord(start[2]) || candidate.tokens[0].text === '[') continue;
    const isBalanced = text.split('(').length === text.split(')').length;
    found.push({ ...candidate, isWhole: isBalanced && !start[1].includes(',') && !text.trimEnd().endsWith(',') });
    for (const used of macros.used) if (used !== macro) parts.add(used.name.text);
  }
  return found.map((candidate) => (parts.has(candidate.name) ? { ...candidate, isPart: true } : candidate));
}

/** The macros that a file stands for: not those that others are built from, and the file's own first. */
export function pickMainMacros(found: MacroCandidate[], main: SourceFile): MacroCandidate[] {
  const outermost = narrow(found, ({ isPart }) => !isPart);
  const own = narrow(outermost, ({ anchor }) => anchor.file === main);
  return narrow(own, ({ isWhole }) => isWhole);
}
