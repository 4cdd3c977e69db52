import type { Draft, DraftElement } from './draft';
import { type Argument, type ElementSyntax, grammar, isTable } from './grammar';
import { Lexer } from './lexer';
import { describeMismatch, parseDigits, parseValue } from './parse-value';

const sameWord = (word: string, other: string): boolean =>
  word === other || (word.length === other.length && word.toUpperCase() === other.toUpperCase());

const describeArgument = ({ kind, name }: Argument): string => (kind === 'register' ? `a ${name} register` : name);

/** Parses the grammar of root signatures. After an error it goes on with the next item, so as to find them all. */
class Parser {
  private readonly lexer: Lexer;
  private hasReportedEnd = false;

  constructor(
    text: string,
    private readonly draft: Draft,
  ) {
    this.lexer = new Lexer(text);
  }

  parse(): void {
    const { lexer } = this;
    const { elements } = grammar();
    while (lexer.kind !== 'end') {
      const syntax = this.keywordOf(elements);
      if (syntax !== undefined) this.parseElement(syntax);
      else if (this.keywordOf(grammar().ranges))
        this.fail('Sampler belongs in a DescriptorTable; did you mean StaticSampler?');
      else
        this.expected(
          'an element',
          undefined,
          elements.map(({ keyword }) => keyword),
        );
      if (syntax === undefined) lexer.take(')');
      if (lexer.take(',') || lexer.at('') || syntax === undefined) continue;
      this.draft.fail(describeMismatch(lexer, this.draft, "','"), lexer);
      if (lexer.kind !== 'word') {
        lexer.advance();
        lexer.take(',');
      }
    }
  }

  private keywordOf(choices: ElementSyntax[]): ElementSyntax | undefined {
    const { token } = this.lexer;
    return choices.find(({ keyword }) => sameWord(token, keyword));
  }

  /** Reports the current token, and skips the rest of its item. */
  private fail(reason: string, element?: DraftElement): void {
    if (!this.hasReportedEnd) this.draft.fail(reason, this.lexer, element);
    this.hasReportedEnd ||= this.lexer.kind === 'end';
    this.lexer.skipItem();
  }

  private expected(what: string, element?: DraftElement, words?: string[]): void {
    this.fail(describeMismatch(this.lexer, this.draft, what, words), element);
  }

  private parseElement(syntax: ElementSyntax, table?: DraftElement): void {
    const { lexer, draft } = this;
    const { start } = lexer;
    lexer.advance();
    if (!lexer.take('(')) {
      this.expected(`'(' after ${syntax.keyword}`);
      return;
    }
    const element = draft.create(syntax);
    const given: Argument[] = [];
    let isWhole = true;
    while (!lexer.at(')') && lexer.kind !== 'end') {
      const isRead = this.parseItem(syntax, element, given);
      isWhole &&= isRead;
      if (!lexer.at(',') && !lexer.at(')') && !lexer.at('')) {
        this.expected("',' or ')'", element);
        isWhole = false;
      }
      lexer.take(',');
    }
    if (!lexer.take(')')) {
      this.expected(`')' to close ${syntax.keyword}`, element);
      isWhole = false;
    }
    const span = { start, end: lexer.previousEnd };
    for (const argument of isWhole ? syntax.arguments : []) {
      if (argument.fallback === undefined && argument.kind !== 'flags' && !given.includes(argument)) {
        draft.fail(`${syntax.keyword} needs ${describeArgument(argument)}`, span, element);
      }
    }
    draft.add(element, syntax, span, table);
  }

  /** Reads one item between an element's brackets, and says whether that went well. */
  private parseItem(syntax: ElementSyntax, element: DraftElement, given: Argument[]): boolean {
    const { lexer, draft } = this;
    const range = isTable(syntax) ? this.keywordOf(grammar().ranges) : undefined;
    if (range !== undefined) {
      this.parseElement(range, element);
      return true;
    }
    const { start } = lexer;
    const argument = syntax.role === 'flags' ? syntax.arguments[0] : this.argumentOf(syntax);
    let value: number | string;
    if (argument === undefined) value = this.describeUnknownArgument(syntax);
    else if (given.includes(argument)) {
      value =
        syntax.role === 'flags'
          ? 'join flags with |, not with a comma'
          : `${describeArgument(argument)} is given twice`;
    } else {
      given.push(argument);
      value = syntax.role === 'flags' ? parseValue(lexer, draft, argument) : this.parseArgument(argument, syntax);
      if (typeof value === 'number') {
        element[argument.field] = value;
        draft.marks.add(element, argument.field, start, lexer.previousEnd);
        return true;
      }
    }
    this.fail(value, element);
    return false;
  }

  private argumentOf(syntax: ElementSyntax): Argument | undefined {
    const { token } = this.lexer;
    const isRegister = /^[a-z]\d/i.test(token);
    return syntax.arguments.find(({ kind, name }) => (kind === 'register' ? isRegister : sameWord(token, name)));
  }

  private describeUnknownArgument(syntax: ElementSyntax): string {
    const { lexer, draft } = this;
    if (syntax.role === 'range' && sameWord(lexer.token, 'visibility')) {
      return 'visibility belongs to the DescriptorTable, not to one of its ranges';
    }
    const names = syntax.arguments.filter(({ kind }) => kind !== 'register').map(({ name }) => name);
    if (!isTable(syntax)) return describeMismatch(lexer, draft, `an argument of ${syntax.keyword}`, names);
    return describeMismatch(lexer, draft, 'a range or visibility', [
      ...grammar().ranges.map(({ keyword }) => keyword),
      ...names,
    ]);
  }

  private parseArgument(argument: Argument, { keyword }: ElementSyntax): number | string {
    const { lexer, draft } = this;
    const { name } = argument;
    if (argument.kind !== 'register') {
      lexer.advance();
      return lexer.take('=') ? parseValue(lexer, draft, argument) : describeMismatch(lexer, draft, `'=' after ${name}`);
    }
    const digits = lexer.token.slice(1);
    if (lexer.token[0] !== name) {
      return `${keyword} takes a ${name} register, not ${lexer.describe()}; did you mean ${name}${digits.slice(0, 10)}?`;
    }
    const value = parseDigits(digits);
    if (typeof value === 'number') lexer.advance();
    return value;
  }
}

/** Parses a root signature's own text, with no quotes or macros, into a draft. */
export function parseInto(draft: Draft, text: string): void {
  new Parser(text, draft).parse();
}
