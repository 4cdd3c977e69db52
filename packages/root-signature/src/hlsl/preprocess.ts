import { SourceFile, type TextError } from '../source';
import { type Block, type Branch, type Conditional, type Directive, splitIntoBlocks } from './blocks';
import { evaluate, type Outcome } from './condition';
import { Doubts } from './doubts';
import { Macros, parseMacro } from './macros';
import type { ProfileTrace } from './profile-trace';
import { predefinedMacros, profileMacros } from './profiles';
import { closingOf, errorAt, joinTokens, limitAt, type Token, tokenize } from './tokens';

/** What the preprocessor takes from outside the text. */
export interface PreprocessOptions {
  /** As for `dxc -D`: `NAME`, `NAME=VALUE` or `NAME(x)=BODY`. */
  defines?: readonly string[];
  /** Finds an included file. `from` is the name of the file that includes it. One file must always get one name. */
  readInclude?(name: string, from: string | undefined): { file: string; text: string } | undefined;
}

/** The files that have been split, which runs for different profiles share. */
export type SplitFiles = Map<string | SourceFile, Block[]>;

function blocksOfDefines(defines: readonly string[]): Block[] {
  const lines = defines.map((define) => `#define ${define.includes('=') ? define.replace('=', ' ') : `${define} 1`}\n`);
  return splitIntoBlocks(tokenize(new SourceFile(lines.join(''), '<defines>')));
}

/** Runs the directives of a file and expands its macros, keeping the place of every token. */
export class Preprocessor {
  readonly doubts = new Doubts();
  readonly macros: Macros;
  readonly output: Token[] = [];
  /** Code that is not expanded yet, since the arguments of a macro may go on past a conditional. */
  private pending: Token[] = [];
  private readonly includedOnce = new Set<string | undefined>();
  private includeDepth = 0;
  private nesting = 0;

  constructor(
    main: SourceFile,
    private readonly trace: ProfileTrace,
    private readonly options: PreprocessOptions,
    private readonly files: SplitFiles,
  ) {
    this.macros = new Macros(this.doubts, this.trace);
    this.run(blocksOfDefines(predefinedMacros(trace.profile).map((macro) => macro.join('='))));
    for (const field of ['stage', 'major', 'minor'] as const) {
      for (const token of this.macros.defined.get(profileMacros[field])?.body ?? []) token.profileField = field;
    }
    this.run(blocksOfDefines(options.defines ?? []));
    this.run(this.blocksOf(main, () => main));
    this.flush();
  }

  private blocksOf(key: string | SourceFile, open: () => SourceFile): Block[] {
    const blocks = this.files.get(key) ?? splitIntoBlocks(tokenize(open()));
    this.files.set(key, blocks);
    return blocks;
  }

  private flush(): void {
    this.macros.expand(this.pending, this.output);
    this.pending = [];
  }

  private addCode(tokens: Token[], doubt: TextError | undefined): void {
    if (this.includeDepth > 0) this.macros.charge(tokens[0], tokens.length);
    for (const token of tokens) this.pending.push(doubt === undefined ? token : { ...token, doubt });
  }

  /** `doubt` says why the compiler may not get to these blocks. */
  private run(blocks: Block[], doubt?: TextError): void {
    for (const block of blocks) {
      if (block.kind === 'code') this.addCode(block.tokens, doubt);
      else if (block.kind === 'conditional') this.choose(block, doubt);
      else this.obey(block, doubt);
    }
  }

  /** Passes over blocks that the compiler may take after all. Their code and their macros' names carry the doubt. */
  private skipInDoubt(blocks: Block[], doubt: TextError): void {
    for (const block of blocks) {
      if (block.kind === 'code') this.addCode(block.tokens, doubt);
      else if (block.kind === 'conditional') {
        this.macros.charge(block.branches[0].word, block.branches.length);
        for (const branch of block.branches) this.skipInDoubt(branch.blocks, doubt);
      } else {
        this.macros.charge(block.word);
        if (!/^(?:define|undef)$/.test(block.word.text) || block.rest.length === 0) continue;
        this.flush();
        this.doubts.recordChange(block.rest[0], doubt);
      }
    }
  }

  private choose({ branches, guard }: Conditional, outerDoubt: TextError | undefined): void {
    limitAt(branches[0].word, 'nesting', ++this.nesting, 'depth of #if, through all includes');
    let doubt = outerDoubt;
    /** That of the branch which was taken. */
    let taken: Outcome | undefined;
    for (const branch of branches) {
      const outcome = taken ?? this.test(branch);
      // No other header defines a file's include guard.
      const ownDoubt = guard === undefined ? outcome.doubt : undefined;
      doubt ??= ownDoubt;
      if (taken === undefined && outcome.holds) {
        taken = outcome;
        this.run(branch.blocks, doubt);
      } else if (ownDoubt !== undefined) this.skipInDoubt(branch.blocks, ownDoubt);
    }
    // What looks like a guard may also give a default value to a setting.
    if (guard !== undefined && taken !== undefined) this.doubts.recordChange(guard, taken.doubt ?? outerDoubt);
    this.nesting--;
  }

  /** The number 1 or 0 in place of `defined(name)`. */
  private answerDefined(query: Token, name: Token | undefined): Token {
    if (name?.kind !== 'name') throw errorAt(name ?? query, 'expected the name of a macro');
    const isDefined = this.macros.defined.has(name.text) || name.text === '__has_include';
    const doubt = isDefined ? this.doubts.ofMacro(name) : this.doubts.ofUndefined(name);
    return { ...query, kind: 'number', text: isDefined ? '1' : '0', doubt: query.doubt ?? doubt };
  }

  private answerQueries(tokens: Token[]): Token[] {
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
      if (token.text === 'defined') answered.push(this.answerDefined(token, inside[0]));
      else answered.push({ ...token, kind: 'number', text: this.find(token, inside).found ? '1' : '0' });
      index = last;
    }
    return answered;
  }

  private test({ word, rest }: Branch): Outcome {
    this.macros.charge(word, 1 + rest.length);
    if (word.text === 'else') return { holds: true };
    if (word.text.endsWith('def')) {
      const { text, doubt } = this.answerDefined(word, rest[0]);
      return { holds: (text === '1') !== word.text.endsWith('ndef'), doubt };
    }
    // A macro may itself expand to `defined(X)`.
    const tokens = this.answerQueries(this.macros.expand(this.answerQueries(rest)));
    const outcome = evaluate(word, tokens, (name) => this.doubts.ofUndefined(name));
    this.trace.recordCondition(word, tokens, outcome.holds);
    return outcome;
  }

  private obey({ word, rest }: Directive, doubt: TextError | undefined): void {
    this.flush();
    this.macros.charge(word, 1 + rest.length);
    if (word.text === 'define') {
      const macro = parseMacro(word, rest);
      this.macros.defined.set(macro.name.text, macro);
      this.doubts.recordChange(macro.name, doubt);
    } else if (word.text === 'undef' && rest.length > 0) {
      this.macros.defined.delete(rest[0].text);
      this.doubts.recordChange(rest[0], doubt);
    } else if (word.text === 'include') this.include(word, rest, doubt);
    else if (word.text === 'pragma' && rest[0]?.text === 'once') this.includedOnce.add(word.file.name);
    else if (word.text === 'error' && doubt === undefined) {
      throw errorAt(word, `#error ${joinTokens(rest).slice(0, 500)}`);
    }
  }

  private find(word: Token, rest: Token[]): { name: Token; found?: { file: string; text: string } } {
    const tokens = rest[0]?.kind === 'name' ? this.macros.expand(rest) : rest;
    this.trace.recordSpelling(tokens);
    const text = joinTokens(tokens);
    const doubt = tokens.find((token) => token.doubt !== undefined)?.doubt;
    const name = { ...(rest[0] ?? word), end: (rest.at(-1) ?? word).end, text: text.slice(0, 300), doubt };
    const path = /^(?:"([^"]+)"|<([^>]+)>)/.exec(text);
    // Looking for a file costs as much as many tokens.
    this.macros.charge(name, 200);
    return { name, found: path ? this.options.readInclude?.(path[1] ?? path[2], word.file.name) : undefined };
  }

  private include(word: Token, rest: Token[], doubt: TextError | undefined): void {
    const { name, found } = this.find(word, rest);
    if (found === undefined) this.doubts.missing.push(name);
    if (found === undefined || this.includedOnce.has(found.file)) return;
    limitAt(name, 'includeDepth', ++this.includeDepth, `depth of #include (does ${name.text} include itself?)`);
    this.run(
      this.blocksOf(found.file, () => new SourceFile(found.text, found.file)),
      doubt ?? name.doubt,
    );
    this.flush();
    this.includeDepth--;
  }
}
