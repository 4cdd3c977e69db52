/** The kinds of statement that stand outside functions. */
export type StatementKind = 'target' | 'struct' | 'comdat' | 'group' | 'function' | 'global' | 'metadata' | 'unknown';

/** A statement: it starts a line, and runs up to the next one. */
export interface Statement {
  kind: StatementKind;
  start: number;
  end: number;
  line: number;
}

/** No line inside a function starts in one of these ways. */
const statementStart =
  /(?:target|define|declare|attributes)[ \t]|[@$!](?:"[^"\n]*"|[-\w$.\\]+)[ \t]*=|%(?:"[^"\n]*"|[-\w$.]+)[ \t]*=[ \t]*type\b/y;

const kindsByFirstCharacter: Record<string, StatementKind> = {
  t: 'target',
  d: 'function',
  a: 'group',
  '@': 'global',
  $: 'comdat',
  '!': 'metadata',
  '%': 'struct',
};

/**
 * Finds the statements of a text, so that each kind can be read before those that refer to it, and an error in one
 * does not spoil the next. The first, of the kind `unknown`, is whatever comes before them.
 */
export function outline(text: string): Statement[] {
  const statements: Statement[] = [{ kind: 'unknown', start: 0, end: text.length, line: 1 }];
  for (let start = 0, line = 1; start < text.length; line++) {
    while (text[start] === ' ' || text[start] === '\t') start++;
    statementStart.lastIndex = start;
    if (text[start] !== ';' && statementStart.test(text)) {
      statements[statements.length - 1].end = start;
      statements.push({ kind: kindsByFirstCharacter[text[start]], start, end: text.length, line });
    }
    start = text.indexOf('\n', start) + 1 || text.length;
  }
  return statements;
}
