import { enforceLimit, expectText } from '@dxcontainer/format';
import type { IrModule } from '../ir/model';
import { checkNesting } from '../model/nesting';
import { heldTypes, type Type } from '../model/type';
import { newStruct } from '../model/type-table';
import { parseAttributeGroup } from './attributes';
import { Context, type ParseOptions } from './context';
import { parseComdat, startFunction, startGlobal } from './globals';
import { startMetadata } from './metadata';
import { outline, type Statement, type StatementKind } from './outline';
import { nameOfKey, printKey } from './scanner';
import { parseMembers } from './types';

/** The rest of a statement, which is read once all that it may refer to is known. */
type Rest = () => void;

function parseTarget(context: Context): void {
  context.expectWord('target');
  const isTriple = context.acceptWord('triple');
  if (!isTriple && !context.acceptWord('datalayout')) context.expected('"triple" or "datalayout"');
  context.expect('=');
  context.ir[isTriple ? 'triple' : 'dataLayout'] = context.string();
}

function startStruct(context: Context, starts: Map<Type, number>): Rest {
  const { at, ir } = context;
  const key = context.key('%');
  const struct = context.define(context.structs, '%', key, newStruct(ir.types.all.length, nameOfKey(key)), at);
  starts.set(ir.types.addStruct(struct), at);
  context.expect('=');
  context.expectWord('type');
  return () => Object.assign(struct, context.acceptWord('opaque') ? { isOpaque: true } : parseMembers(context));
}

/** Reads the statements of a text, each kind before those that refer to it. */
class ModuleParser {
  private readonly statements: Statement[];

  constructor(private readonly context: Context) {
    this.statements = outline(context.text);
  }

  parse(): void {
    const { context } = this;
    const whole = (parse: (context: Context) => void) => (): Rest => () => parse(context);
    this.start('unknown', () => () => {})();
    this.start('target', whole(parseTarget))();
    this.start('comdat', whole(parseComdat))();
    this.start('group', whole(parseAttributeGroup))();
    const structStarts = new Map<Type, number>();
    this.start('struct', () => startStruct(context, structStarts))();
    this.checkStructs(structStarts);
    const finishFunctions = this.start('function', ({ end }) => startFunction(context, end));
    this.start('global', () => startGlobal(context))();
    this.start('metadata', () => startMetadata(context))();
    finishFunctions();
  }

  /** Reads the start of each statement of a kind, and returns the reader of all their rests. */
  private start(kind: StatementKind, startOne: (statement: Statement) => Rest): () => void {
    const { context } = this;
    const started: { statement: Statement; rest: Rest; at: number; line: number }[] = [];
    for (const statement of this.statements) {
      if (statement.kind !== kind) continue;
      context.jump(statement.start, statement.line);
      try {
        started.push({ statement, rest: startOne(statement), at: context.previousEnd, line: context.previousLine });
      } catch (error) {
        context.report(error);
        this.excuseNameOf(statement);
      }
    }
    return () => {
      for (const { statement, rest, at, line } of started) {
        context.jump(at, line);
        try {
          rest();
          if (context.at < statement.end) this.refuseLeftover(kind);
          if (context.previousEnd > statement.end)
            context.fail('ir-syntax', 'the line is not complete', statement.start);
        } catch (error) {
          context.report(error);
        }
      }
    };
  }

  private refuseLeftover(kind: StatementKind): never {
    const { context } = this;
    if (kind !== 'unknown' && !context.startsLine) context.expected('the end of the line');
    return context.fail('ir-syntax', 'expected a definition or a declaration, or a comment that starts with ";"');
  }

  /** The uses of a global whose own line has an error are not errors too. */
  private excuseNameOf({ start }: Statement): void {
    const { context } = this;
    const [, quoted, plain] =
      /@(?:("[^"]*")|([-\w$.]+))/.exec(context.text.slice(start, context.endOfLine(start))) ?? [];
    context.excused.add(
      plain === undefined ? `@${quoted}` : printKey('@', /^\d+$/.test(plain) ? Number(plain) : plain),
    );
  }

  private checkStructs(starts: Map<Type, number>): void {
    const { context } = this;
    const depths = new Map<Type, number>();
    for (const [struct, at] of starts) {
      try {
        checkNesting([struct], heldTypes, depths, 'the type', () => ({}), 'ir-type');
      } catch (error) {
        context.report(context.withPlace(error, at));
        return;
      }
    }
  }
}

/**
 * Parses a listing in the syntax of LLVM 3.7, as `printModule` and DXC print it. It is kinder to hand edits than LLVM:
 * numbered values may have gaps and come in any order, and a decimal is rounded to the nearest float.
 *
 * @example
 * const ir = parseIr(text, { file: 'blur.ll' });
 * const bitcode = writeIr(ir);
 *
 * @throws `DxError` `ir-syntax`, `ir-name`, `ir-type` or `limit`, with its line and column. `others` has further errors.
 */
export function parseIr(text: string, options: ParseOptions = {}): IrModule {
  expectText(text, 'text');
  enforceLimit('textBytes', text.length, 'characters of text', { file: options.file, line: 1 });
  const unmarked = text.startsWith('\ufeff') ? text.slice(1) : text;
  const context = new Context(unmarked.includes('\r') ? unmarked.replace(/\r\n?/g, '\n') : unmarked, options);
  new ModuleParser(context).parse();
  context.throwErrors();
  return context.ir;
}
