import { printType } from '@dxcontainer/ir-text';
import { expect, test } from 'vitest';
import {
  allowsOverload,
  analyse,
  declarationOf,
  hasShaderFlag,
  listOperations,
  operationOf,
  overloadsOf,
  ShaderFlag,
} from '../src';
import { moduleOf, shaderNames } from './support';

test('each operation has its own opcode, and those of a class share their attribute', () => {
  const operations = listOperations();
  expect(new Set(operations.map(({ opcode }) => opcode)).size).toBe(operations.length);
  const attributes = new Map(operations.map(({ className, attribute }) => [className, attribute]));
  expect(operations.filter(({ className, attribute }) => attributes.get(className) !== attribute)).toEqual([]);
});

test('the table gives the name, type and attribute with which DXC declares each function that it calls', () => {
  let count = 0;
  for (const name of shaderNames) {
    const { dxil, functions } = analyse(moduleOf(name));
    const isNative = hasShaderFlag(dxil.shaderFlags, ShaderFlag.UseNativeLowPrecision);
    const calls = [...functions.values()].flatMap((code) => code.calls);
    for (const [operation, callee] of new Map(calls.map((call) => [call.operation, call.callee]))) {
      const overloads = overloadsOf(operation, callee.signature);
      const declaration = declarationOf(operation, overloads, isNative);
      expect(allowsOverload(operation, overloads), callee.name).toBe(true);
      expect([declaration.name, printType({ ...callee.signature, ...declaration })]).toEqual([
        callee.name,
        printType(callee.signature),
      ]);
      expect(callee.attributes.function.map((each) => each.name).filter((word) => word !== 'nounwind')).toEqual(
        operation.attribute ? [operation.attribute] : [],
      );
      count++;
    }
  }
  expect(count).toBeGreaterThan(300);
});

// As the listings of DXC 1.9.2602 and 1.9.2607 have them.
test.each([
  [
    307,
    'OuterProductAccumulate(inputVector1,inputVector2,matrixBuffer,matrixOffset,matrixIntepretation,matrixLayout,matrixStride)',
  ],
  [308, 'VectorAccumulate(inputVector,arrayBuffer,arrayOffset)'],
  [
    0x8000001a,
    'LinAlgMatVecMulAdd(matrix,isOutputSigned,inputVector,inputInterpretation,biasVector,biasInterpretation)',
  ],
  [0x8000001c, 'LinAlgMatrixAccumulateToMemory(matrix,memory,offset,stride,layout)'],
  [0x8000001f, 'LinAlgVectorAccumulateToDescriptor(vector,handle,offset,align)'],
  [0x80000022, 'IsDebuggerPresent()'],
])('operation %i is %s', (opcode, expected) => {
  const { name, operands } = operationOf(opcode);
  expect(`${name}(${operands.map((operand) => operand.name)})`).toBe(expected);
});

test('a reserved opcode has no operation', () => {
  expect([operationOf(226), operationOf(312), operationOf('constructor')]).toEqual([undefined, undefined, undefined]);
});
