import { DxError } from '@dxcontainer/format';
import { nearest } from '@dxcontainer/format/text';
import { newIrModule } from '../ir/globals';
import type { IrModule } from '../ir/model';
import type { MetadataNode } from '../model/metadata';
import type { FunctionType, StructType } from '../model/type';
import type { AttributeList, Comdat, Global, GlobalFunction } from '../model/value';
import { type Key, printKey, Scanner } from './scanner';

/** Supplies what a text uses and does not declare. A `DxError` that it throws is given the position of the use. */
export interface Declarer {
  /** The struct of this name, made with `ir.types.struct`. */
  struct?(ir: IrModule, name: string): StructType | undefined;
  /** The function of this name, made with `declareFunction`. `signature` is as the first call of it spells it. */
  function?(ir: IrModule, name: string, signature: FunctionType): GlobalFunction | undefined;
}

/** How `parseIr` reads a text. */
export interface ParseOptions {
  /** The name that errors give for the text. */
  file?: string;
  declare?: Declarer;
}

/** More errors than this help nobody, and each costs a pass over the text to find its line. */
const mostErrors = 20;

/** Thrown to give up on a statement whose cause has been reported already. */
export const alreadyReported = /* @__PURE__ */ new Error('already reported');

/** What the parts of the parser share: the text, the module so far, what each name stands for, and the errors. */
export class Context extends Scanner {
  readonly ir: IrModule = newIrModule();
  readonly structs = new Map<Key, StructType>();
  readonly globals = new Map<Key, Global>();
  readonly comdats = new Map<Key, Comdat>();
  readonly groups = new Map<Key, AttributeList>();
  readonly nodes = new Map<Key, MetadataNode>();
  /** By `Type.id`, how deep the type nests. */
  readonly typeDepths: number[] = [];
  /** Names, with their sigil, whose absence has been reported or explained by another error. */
  readonly excused = new Set<string>();
  readonly declarer: Declarer;
  private readonly errors: DxError[] = [];

  constructor(text: string, { file, declare = {} }: ParseOptions) {
    super(text, file);
    this.declarer = declare;
  }

  get hasErrors(): boolean {
    return this.errors.length > 0;
  }

  /** Keeps the error of one statement, so that the next can be read. */
  report(error: unknown): void {
    if (error === alreadyReported) return;
    if (!(error instanceof DxError) || error.others.length > 0) throw error;
    if (this.errors.push(error) >= mostErrors) this.throwErrors();
  }

  /** Throws the errors that were kept, if any, in the order of the text. */
  throwErrors(): void {
    const [first, ...others] = this.errors.toSorted(
      ({ place: left }, { place: right }) =>
        (left.line ?? 0) - (right.line ?? 0) || (left.column ?? 0) - (right.column ?? 0),
    );
    if (first !== undefined) throw new DxError(first.code, first.reason, first.place, others);
  }

  /** Fails for a name that the text does not define, but only the first time. `known` has those that it does. */
  undefinedName(sigil: string, key: Key, at: number, known: Iterable<Key>): never {
    const name = printKey(sigil, key);
    if (this.excused.has(name)) throw alreadyReported;
    this.excused.add(name);
    return this.fail('ir-name', `${name} is not defined${suggestion(sigil, key, known)}`, at);
  }

  /** Adds a definition to its table. */
  define<T>(table: Map<Key, T>, sigil: string, key: Key, item: T, at: number): T {
    if (table.has(key)) this.fail('ir-name', `${printKey(sigil, key)} is defined twice`, at);
    table.set(key, item);
    return item;
  }

  /** Reads a name, and gives what a table has for it. */
  lookUp<T>(table: Map<Key, T>, sigil: string): T {
    const { at } = this;
    const key = this.key(sigil);
    return table.get(key) ?? this.undefinedName(sigil, key, at, table.keys());
  }
}

/** The end of a message about a misspelt name. */
export function suggestion(sigil: string, key: Key, known: Iterable<Key>): string {
  if (typeof key === 'number') return '';
  const names = [...known].filter((other): other is string => typeof other === 'string' && other !== key);
  const near = nearest(key, names.slice(0, 1000), key.length >> 2);
  return near === undefined ? '' : `; did you mean ${printKey(sigil, near)}?`;
}
