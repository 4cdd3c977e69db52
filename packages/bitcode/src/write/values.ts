import { DxError } from '@dxcontainer/format';
import { printName } from '@dxcontainer/ir-text';
import type { IrModule } from '../ir/model';
import { checkType } from '../ir/typing';
import { type Global, isGlobal, type Value } from '../model/value';
import type { TypeNumbering } from './types';

/** The globals of a module, in the order of their numbers. */
export function globalsOf(ir: IrModule): Global[] {
  return [...ir.variables, ...ir.functions, ...ir.aliases];
}

/**
 * Numbers the constants of a module or of one function. First `meet` each, then `settle` gives the numbers, since those
 * of one type are written together.
 */
export class ValueNumbering {
  /** The constants that this module or function must write, once settled. */
  readonly constants: Value[] = [];
  private readonly numbers = new Map<Value, number>();

  constructor(
    private readonly ir: IrModule,
    private readonly types: TypeNumbering,
    /** For a function: the numbering of its module. */
    private readonly outer?: ValueNumbering,
  ) {
    if (outer !== undefined) return;
    for (const global of globalsOf(ir)) {
      this.numbers.set(global, this.numbers.size);
      types.of(global.type);
    }
  }

  meet(value: Value): void {
    if (this.numbers.has(value)) return;
    if (isGlobal(value) && !this.outer?.numbers.has(value))
      throw new DxError('ir-invalid', `@${printName(value.name)} is used, but is not in the module`);
    const own = this.ir.constants.intern(value);
    if (own !== value) this.meet(own);
    else if (!isGlobal(value)) {
      if (value.kind === 'aggregate' || value.kind === 'expression') for (const part of value.operands) this.meet(part);
      if (value.kind === 'expression') checkType(this.ir.types, value);
      this.types.of(value.type);
      this.constants.push(value);
    }
    this.numbers.set(value, -1);
  }

  /** Numbers the constants from `first` on, and returns the next number. Each comes after those that it is made of. */
  settle(first: number): number {
    const { constants, numbers, outer, types } = this;
    const rank = ({ kind, type }: Value): number => {
      if (kind === 'aggregate' || kind === 'expression') return 2 * types.list.length;
      return types.of(type) + (type.kind === 'integer' ? 0 : types.list.length);
    };
    const ranked = constants.flatMap((value) => (outer?.numbers.has(value) ? [] : { value, rank: rank(value) }));
    constants.length = 0;
    for (const { value } of ranked.sort((left, right) => left.rank - right.rank))
      numbers.set(value, first + constants.push(value) - 1);
    for (const [value, number] of numbers) {
      if (number !== -1) continue;
      const own = this.ir.constants.intern(value);
      numbers.set(value, outer?.numbers.get(own) ?? this.of(own));
    }
    return first + constants.length;
  }

  of(value: Value): number {
    return this.numbers.get(value) ?? -1;
  }
}
