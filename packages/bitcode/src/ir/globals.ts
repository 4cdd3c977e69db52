import { DxError } from '@dxcontainer/format';
import { printName, printType } from '@dxcontainer/ir-text';
import type { Metadata, MetadataNode } from '../model/metadata';
import type { FunctionType, Type } from '../model/type';
import { TypeTable } from '../model/type-table';
import type { AttributeList, GlobalFunction, GlobalProperties, GlobalVariable, Value } from '../model/value';
import { ConstantTable } from './constant-table';
import type { IrModule } from './model';

/** A module with nothing in it. */
export function newIrModule(types = new TypeTable()): IrModule {
  return {
    triple: '',
    dataLayout: '',
    types,
    constants: new ConstantTable(types),
    variables: [],
    functions: [],
    aliases: [],
    bodies: new Map(),
    namedMetadata: new Map(),
    lines: new Map(),
  };
}

const plainGlobal: Omit<GlobalProperties, 'name' | 'type'> = {
  linkage: '',
  visibility: '',
  storageClass: '',
  threadLocal: '',
  hasUnnamedAddress: false,
  alignment: 0,
  section: undefined,
  comdat: undefined,
};

/** A declaration that no module lists yet. */
export function newFunction(types: TypeTable, name: string, signature: FunctionType): GlobalFunction {
  return {
    kind: 'function',
    name,
    type: types.pointer(signature),
    ...plainGlobal,
    signature,
    callingConvention: 0,
    attributes: undefined,
    bodyOffset: undefined,
  };
}

/** An external variable that no module lists yet. */
export function newVariable(types: TypeTable, name: string, content: Type, addressSpace: number): GlobalVariable {
  return {
    kind: 'variable',
    name,
    type: types.pointer(content, addressSpace),
    ...plainGlobal,
    isConstant: false,
    isExternallyInitialized: false,
    initializer: undefined,
  };
}

/** The attributes of a function that has only keywords, such as `['nounwind', 'readnone']`. */
export function functionAttributes(keywords: readonly string[]): AttributeList {
  const attributes = keywords.map((name) => ({ name, isQuoted: false, value: undefined }));
  return { function: attributes, result: [], parameters: new Map() };
}

/**
 * The function of this name, which is declared with these attribute keywords if the module lacks it.
 *
 * @throws `DxError` `ir-type` when the module has it with another signature.
 */
export function declareFunction(
  ir: IrModule,
  name: string,
  signature: FunctionType,
  keywords: readonly string[] = [],
): GlobalFunction {
  const known = ir.functions.find((candidate) => candidate.name === name);
  if (known !== undefined && known.signature !== signature) {
    const [has, wanted] = [known.signature, signature].map(printType);
    throw new DxError('ir-type', `@${printName(name)} is declared as ${has}, not as ${wanted}`);
  }
  if (known !== undefined) return known;
  const declared = newFunction(ir.types, name, signature);
  if (keywords.length > 0) declared.attributes = functionAttributes(keywords);
  ir.functions.push(declared);
  return declared;
}

/** Adds a variable that only this module sees, and that starts with a value. */
export function addVariable(ir: IrModule, name: string, initializer: Value, addressSpace = 0): GlobalVariable {
  const variable = newVariable(ir.types, name, initializer.type, addressSpace);
  variable.linkage = 'internal';
  variable.initializer = initializer;
  ir.variables.push(variable);
  return variable;
}

/** A metadata node, `!{...}`. Unless it is distinct, it is written as one with any other that has the same operands. */
export function newTuple(operands: Metadata[], isDistinct = false): MetadataNode {
  return { kind: 'node', id: -1, isDistinct, operands, debug: undefined };
}
