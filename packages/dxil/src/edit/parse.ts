import { declareFunction, type FunctionType, type GlobalFunction, type IrModule, parseIr } from '@dxcontainer/bitcode';
import { DxError, expectText } from '@dxcontainer/format';
import { nearest } from '@dxcontainer/format/text';
import { isOperationName, listOperations } from '../operations/operation';
import { attributesOf, declareOperationStruct } from './operations';

/** The operations of one class share their attributes, so the function's name is enough to declare it. */
function declareCalled(ir: IrModule, name: string, signature: FunctionType): GlobalFunction | undefined {
  if (!isOperationName(name)) return undefined;
  const className = name.split('.')[2];
  const operations = listOperations();
  const operation = operations.find((each) => each.className === className);
  if (operation !== undefined) return declareFunction(ir, name, signature, attributesOf(operation));
  const known = nearest(
    className,
    operations.map((each) => each.className),
  );
  throw new DxError('no-operation', `DXIL has no function dx.op.${className}; did you mean dx.op.${known}?`);
}

/**
 * Parses a DXIL listing into a module that can be edited. The `dx.op` functions that it calls and the `dx.types` structs
 * that they take need no declarations.
 *
 * @example
 * const module = parseDxil(printListing(shader, { exact: true }), { file: 'shader.ll' });
 *
 * @throws DxError with the line and column of the first fault, and further faults in `others`.
 */
export function parseDxil(text: string, { file }: { file?: string } = {}): IrModule {
  expectText(text, 'text');
  return parseIr(text, { file, declare: { struct: declareOperationStruct, function: declareCalled } });
}
