import { asFloat, asSigned, constantOf, type Type, typeOf } from '@dxcontainer/bitcode';
import { integerOf, type OperationCall, type OperationName, type ResourceProperties } from '@dxcontainer/dxil';
import { printEnum, ResourceClass, ResourceKind } from '@dxcontainer/format';
import type { Scope } from '../code/scope';
import type { RuleCode } from '../codes';
import type { Context } from '../context';

/** Reports what is wrong with a call. */
export type Check = (call: Call) => void;

/** A rule for the calls of some operations. */
export type CallRule = [operations: OperationName[], check: Check];

/** A call of an operation whose function has the right form. Operands are counted from the one after the opcode. */
export class Call {
  readonly name: OperationName;
  readonly context: Context;

  constructor(
    readonly scope: Scope,
    readonly call: OperationCall,
    private readonly isLenient = false,
  ) {
    this.name = call.operation.name;
    this.context = scope.context;
  }

  /** The message goes on from the operation's name. */
  fail(code: RuleCode, rest: string): void {
    this.scope.routine[this.isLenient ? 'warn' : 'fail'](this.call.instruction, code, `${this.name} ${rest}`);
  }

  /** The same call, whose faults are only warnings when DXC's validator lets them pass. */
  tolerating(isTolerated = true): Call {
    return isTolerated ? new Call(this.scope, this.call, true) : this;
  }

  /** The name that listings give an operand. */
  nameOf(index: number): string {
    return this.call.operation.operands[index].name;
  }

  typeOf(index: number): Type {
    return typeOf(this.scope.routine.body, this.call.operands[index]);
  }

  isUndef(index: number): boolean {
    return constantOf(this.scope.routine.body, this.call.operands[index])?.kind === 'undef';
  }

  /** An operand with no sign, if it is a constant integer. */
  unsigned(index: number): number | undefined {
    return integerOf(this.scope.routine.body, this.call.operands[index]);
  }

  signed(index: number): number | undefined {
    return asSigned(constantOf(this.scope.routine.body, this.call.operands[index]));
  }

  float(index: number): number | undefined {
    return asFloat(constantOf(this.scope.routine.body, this.call.operands[index]));
  }

  /** An operand that must be a constant integer. Anything else is reported. */
  constant(index: number): number | undefined {
    const value = this.unsigned(index);
    if (value === undefined) this.fail('operand-not-constant', `needs a constant as its ${this.nameOf(index)}.`);
    return value;
  }

  /** Reports an operand that is a constant of `count` or more. `whole` says what has that many, such as `a ray`. */
  expectBelow(index: number, count: number, whole: string): boolean {
    const value = this.unsigned(index);
    if (value === undefined || value < count) return true;
    this.fail(
      'operand-range',
      `has ${value} as its ${this.nameOf(index)}, but ${whole} has ${['none', 'only 0'][count] ?? `only 0 to ${count - 1}`}.`,
    );
    return false;
  }

  /** Reports each of some operands that is `undef`. */
  expectDefined(first: number, count: number, code: RuleCode = 'undefined-value'): void {
    for (let index = first; index < first + count; index++) {
      if (this.isUndef(index)) this.fail(code, `has undef as its ${this.nameOf(index)}, which needs a value here.`);
    }
  }

  /** What the handle in an operand stands for. Undefined for a bad handle, which is reported where handles are checked. */
  resource(index: number): ResourceProperties | undefined {
    return this.scope.handleOf(this.call.operands[index]).properties;
  }

  /** The resource of an operand in words, such as `"albedo" (t0), an SRV of the kind Texture2D`. */
  describe(index: number): string {
    const { resource, properties } = this.scope.handleOf(this.call.operands[index]);
    const { resourceClass = 0, kind = 0 } = properties ?? {};
    const view = `${resourceClass === ResourceClass.UAV ? 'a UAV' : 'an SRV'} of the kind ${printEnum(ResourceKind, kind)}`;
    const what =
      resourceClass === ResourceClass.CBuffer
        ? 'a cbuffer'
        : resourceClass === ResourceClass.Sampler
          ? 'a sampler'
          : view;
    return resource === undefined ? what : `${this.context.nameOf(resource)}, ${what}`;
  }

  /** Reports that the resource of an operand is not what the operation needs. */
  refuseResource(index: number, code: RuleCode, needed: string): void {
    this.fail(code, `needs ${needed}, but is given ${this.describe(index)}.`);
  }
}
