import { SourceFile, type TextError } from '../source';
import { evaluate } from './condition';
import { Macros, parseMacro } from './macros';
import { closingOf, errorAt, joinTokens, limitAt, type Token, tokenize } from './tokens';

/** What the preprocessor takes from outside the text. */
export interface PreprocessOptions {
  /** As for `dxc -D`: `NAME`, `NAME=VALUE` or `NAME(x)=BODY`. */
  defines?: readonly string[];
  /** Finds an included file. `from` is the name of the file that includes it. One file must always get one name. */
  readInclude?(name: string, from: string | undefined): { file: string; text: string } | undefined;
}

const predefined = ['__hlsl_dx_compiler', '__HLSL_VERSION=2021', '__SHADER_TARGET_MAJOR=6'];

/** An `#if` with its branches. */
interface Group {
  opening: Token;
  isLive: boolean;
  /** Whether no later branch can be taken. */
  isSettled: boolean;
  hasElse: boolean;
  doubt?: TextError;
}

/** Runs the directives of a file and expands its macros, keeping the place of every token. */
export class Preprocessor {
  readonly macros = new Macros();
  readonly output: Token[] = [];
  /** The includes that were not found. They matter only where a root signature may depend on them. */
  readonly missing: Token[] = [];
  private readonly tokensOf = new Map<string, Token[]>();
  private readonly includedOnce = new Set<string | undefined>();

  constructor(
    main: SourceFile,
    private readonly options: PreprocessOptions,
  ) {
    const lines = [...predefined, ...(options.defines ?? [])].map(
      (define) => `#define ${define.includes('=') ? define.replace('=', ' ') : `${define} 1`}\n`,
    );
    this.run(tokenize(new SourceFile(lines.join(''), '<defines>')), 0);
    this.run(tokenize(main), 0);
  }

  private run(tokens: Token[], depth: number, outerDoubt?: TextError): void {
    const groups: Group[] = [];
    let text: Token[] = [];
    for (let start = 0, end = 1; start < tokens.length; start = end++) {
      while (end < tokens.length && !tokens[end].startsLine) end++;
      const { isLive, doubt } = groups.at(-1) ?? { isLive: true, doubt: outerDoubt };
      const line = tokens.slice(start, end).map((token) => (doubt === undefined ? token : { ...token, doubt }));
      if (line[0].text !== '#') {
        if (isLive) for (const token of line) text.push(token);
        continue;
      }
      const [, directive, ...rest] = line;
      if (directive === undefined) continue;
      if (/^(?:if|el|endif)/.test(directive.text)) {
        const isGuard =
          tokens[end + 1]?.text === 'define' && tokens[end + 2]?.text === rest[0]?.text && tokens[end + 3]?.startsLine;
        this.branch(groups, directive, rest, outerDoubt, isGuard);
      } else if (isLive) {
        this.macros.expand(text, this.output);
        text = [];
        this.obey(directive, rest, depth);
      }
    }
    if (groups.length > 0) throw errorAt(groups[groups.length - 1].opening, 'this conditional has no #endif');
    this.macros.expand(text, this.output);
  }

  private branch(
    groups: Group[],
    directive: Token,
    rest: Token[],
    outerDoubt: TextError | undefined,
    isGuard: boolean,
  ): void {
    const word = directive.text;
    if (word.startsWith('if')) {
      const { isLive, doubt } = groups.at(-1) ?? { isLive: true, doubt: outerDoubt };
      groups.push({ opening: directive, isLive: false, isSettled: !isLive, hasElse: false, doubt });
    }
    const group = word === 'endif' ? groups.pop() : groups.at(-1);
    if (group === undefined) throw errorAt(directive, `#${word} has no #if`);
    if (word === 'endif') return;
    if (group.hasElse) throw errorAt(directive, `#${word} follows #else`);
    group.hasElse = word === 'else';
    const onUnknown = (name: Token): void => {
      if (!isGuard && !name.text.startsWith('__')) group.doubt ??= this.doubtAbout(name);
    };
    group.isLive = !group.isSettled && (group.hasElse || this.holds(directive, rest, onUnknown));
    group.isSettled ||= group.isLive;
  }

  /** An error for a name that has no definition, if an include that was not found may hold one. */
  doubtAbout(name: Token): TextError | undefined {
    if (this.missing.length === 0) return undefined;
    const files = this.missing.slice(0, 5).map(({ text }) => text);
    const reason = `the root signature depends on ${name.text}, which an include that was not found may define: ${files.join(', ')}`;
    return errorAt(name, reason, 'include-not-found');
  }

  private holds(directive: Token, rest: Token[], onUnknown: (name: Token) => void): boolean {
    const isDefined = (name: Token | undefined): boolean => {
      if (name?.kind !== 'name') throw errorAt(name ?? directive, 'expected the name of a macro');
      const macro = this.macros.defined.get(name.text);
      if (macro === undefined) onUnknown(name);
      return macro !== undefined || name.text === '__has_include';
    };
    if (directive.text.endsWith('def')) return isDefined(rest[0]) !== directive.text.endsWith('ndef');
    const answerQueries = (tokens: Token[]): Token[] => {
      const answered: Token[] = [];
      for (let index = 0; index < tokens.length; index++) {
        const token = tokens[index];
        const isCall = tokens[index + 1]?.text === '(';
        if (token.text !== 'defined' && !(token.text === '__has_include' && isCall)) {
          answered.push(token);
          continue;
        }
        const last = isCall ? closingOf(tokens, index + 1) : index + 1;
        const inside = isCall ? tokens.slice(index + 2, last) : [tokens[last]];
        const isTrue = token.text === 'defined' ? isDefined(inside[0]) : this.find(token, inside).found !== undefined;
        answered.push({ ...token, kind: 'number', text: isTrue ? '1' : '0' });
        index = last;
      }
      return answered;
    };
    // A macro may itself expand to `defined(X)`.
    return evaluate(directive, answerQueries(this.macros.expand(answerQueries(rest))), onUnknown);
  }

  private obey(directive: Token, rest: Token[], depth: number): void {
    if (directive.text === 'define') {
      const macro = parseMacro(directive, rest);
      this.macros.defined.set(macro.name.text, macro);
    } else if (directive.text === 'undef') this.macros.defined.delete(rest[0]?.text);
    else if (directive.text === 'include') this.include(directive, rest, depth + 1);
    else if (directive.text === 'pragma' && rest[0]?.text === 'once') this.includedOnce.add(directive.file.name);
    else if (directive.text === 'error' && directive.doubt === undefined) {
      throw errorAt(directive, `#error ${joinTokens(rest).slice(0, 500)}`);
    }
  }

  private find(directive: Token, rest: Token[]): { name: Token; found?: { file: string; text: string } } {
    const tokens = rest[0]?.kind === 'name' ? this.macros.expand(rest) : rest;
    const text = joinTokens(tokens);
    const name = { ...(rest[0] ?? directive), end: (rest.at(-1) ?? directive).end, text: text.slice(0, 300) };
    const path = /^(?:"([^"]+)"|<([^>]+)>)/.exec(text);
    // Looking for a file costs as much as many tokens.
    this.macros.charge(name, 200);
    return { name, found: path ? this.options.readInclude?.(path[1] ?? path[2], directive.file.name) : undefined };
  }

  private include(directive: Token, rest: Token[], depth: number): void {
    const { name, found } = this.find(directive, rest);
    if (found === undefined) this.missing.push(name);
    if (found === undefined || this.includedOnce.has(found.file)) return;
    limitAt(name, 'includeDepth', depth, `depth of #include (does ${name.text} include itself?)`);
    const tokens = this.tokensOf.get(found.file) ?? tokenize(new SourceFile(found.text, found.file));
    this.tokensOf.set(found.file, tokens);
    this.macros.charge(name, tokens.length);
    this.run(tokens, depth, directive.doubt);
  }
}
