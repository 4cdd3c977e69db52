import type { Family } from '../family';

/** Matrix operations, all of them previews. Only DXC 1.8.2505 to 1.9.2602 have 305 to 308. */
export const linearAlgebra = [
  {
    since: 10,
    operations: {
      MatVecMul:
        '305 T matVecMul(U inputVector, i1 isInputUnsigned, i32 inputInterpretation, Handle matrixBuffer, i32 matrixOffset, i32 matrixIntepretation, i32 matrixM, i32 matrixK, i32 matrixLayout, i1 matrixTranspose, i32 matrixStride, i1 isOutputUnsigned) readonly for vf16 vf32 vi16 vi32, vf16 vf32 vi16 vi32',
      MatVecMulAdd:
        '306 T matVecMulAdd(U inputVector, i1 isInputUnsigned, i32 inputInterpretation, Handle matrixBuffer, i32 matrixOffset, i32 matrixIntepretation, i32 matrixM, i32 matrixK, i32 matrixLayout, i1 matrixTranspose, i32 matrixStride, Handle biasBuffer, i32 biasOffset, i32 biasIntepretation, i1 isOutputUnsigned) readonly for vf16 vf32 vi16 vi32, vf16 vf32 vi16 vi32',
      OuterProductAccumulate:
        '307 void outerProductAccumulate(T inputVector1, U inputVector2, Handle matrixBuffer, i32 matrixOffset, const i32 matrixIntepretation, const i32 matrixLayout, i32 matrixStride) for vf16 vf32 vi16 vi32, vf16 vf32 vi16 vi32',
      VectorAccumulate:
        '308 void vectorAccumulate(T inputVector, Handle arrayBuffer, i32 arrayOffset) for vf16 vf32 vi16 vi32',
      LinAlgMatrixLoadFromDescriptor:
        '0x8000000e T linAlgMatrixLoadFromDescriptor(Handle handle, i32 offset, i32 stride, i32 layout, i32 align) for object',
      LinAlgMatrixQueryAccumulatorLayout: '0x80000016 i32 linAlgMatrixQueryAccumulatorLayout()',
      LinAlgMatVecMul:
        '0x80000019 T linAlgMatVecMul(U matrix, i1 isOutputSigned, V inputVector, i32 interpretation) for vf16 vf32 vf64 vi16 vi32 vi64, object, vf16 vf32 vf64 vi16 vi32 vi64',
      LinAlgMatVecMulAdd:
        '0x8000001a T linAlgMatVecMulAdd(U matrix, i1 isOutputSigned, V inputVector, i32 inputInterpretation, W biasVector, i32 biasInterpretation) for vf16 vf32 vf64 vi16 vi32 vi64, object, vf16 vf32 vf64 vi16 vi32 vi64, vf16 vf32 vf64 vi16 vi32 vi64',
      LinAlgMatrixAccumulateToDescriptor:
        '0x8000001b void linAlgMatrixAccumulateToDescriptor(T matrix, Handle handle, i32 offset, i32 stride, i32 layout, i32 align) for object',
      LinAlgMatrixOuterProduct:
        '0x8000001d T linAlgMatrixOuterProduct(U vectorA, V vectorB) for object, vf16 vf32 vf64 vi16 vi32 vi64, vf16 vf32 vf64 vi16 vi32 vi64',
      LinAlgConvert:
        '0x8000001e T linAlgConvert(U inputVector, i32 inputInterpretation, i32 outputInterpretation) for vf16 vf32 vf64 vi16 vi32 vi64, vf16 vf32 vf64 vi16 vi32 vi64',
      LinAlgVectorAccumulateToDescriptor:
        '0x8000001f void linAlgVectorAccumulateToDescriptor(T vector, Handle handle, i32 offset, i32 align) for vf16 vf32 vf64 vi16 vi32 vi64',
    },
  },
  {
    since: 10,
    stages: ['Compute'],
    operations: {
      LinAlgMatrixMultiplyAccumulate:
        '0x8000000b T linAlgMatrixMultiplyAccumulate(U matrixA, V matrixB, W matrixC) for object, object, object, object',
      LinAlgFillMatrix: '0x8000000c T linAlgFillMatrix(U value) for object, f16 f32 f64 i16 i32 i64',
      LinAlgCopyConvertMatrix: '0x8000000d T linAlgCopyConvertMatrix(U srcMatrix, i1 transpose) for object, object',
      LinAlgMatrixLoadFromMemory:
        '0x8000000f T linAlgMatrixLoadFromMemory(groupshared<U> memory, i32 offset, i32 stride, i32 layout) for object, f16 f32 f64 i16 i32 i64',
      LinAlgMatrixLength: '0x80000010 i32 linAlgMatrixLength(T matrix) for object',
      LinAlgMatrixGetCoordinate:
        '0x80000011 v2i32 linAlgMatrixGetCoordinate(T matrix, i32 threadLocalIndex) for object',
      LinAlgMatrixGetElement:
        '0x80000012 T linAlgMatrixGetElement(U matrix, i32 threadLocalIndex) for f16 f32 f64 i16 i32 i64, object',
      LinAlgMatrixSetElement:
        '0x80000013 T linAlgMatrixSetElement(U matrix, i32 threadLocalIndex, V value) for object, object, f16 f32 f64 i16 i32 i64',
      LinAlgMatrixStoreToDescriptor:
        '0x80000014 void linAlgMatrixStoreToDescriptor(T matrix, Handle handle, i32 offset, i32 stride, i32 layout, i32 align) for object',
      LinAlgMatrixStoreToMemory:
        '0x80000015 void linAlgMatrixStoreToMemory(T matrix, groupshared<U> memory, i32 offset, i32 stride, i32 layout) for object, f16 f32 f64 i16 i32 i64',
      LinAlgMatrixMultiply: '0x80000017 T linAlgMatrixMultiply(U matrixA, V matrixB) for object, object, object',
      LinAlgMatrixAccumulate:
        '0x80000018 T linAlgMatrixAccumulate(U matrixLHS, V matrixRHS) for object, object, object',
      LinAlgMatrixAccumulateToMemory:
        '0x8000001c void linAlgMatrixAccumulateToMemory(T matrix, groupshared<U> memory, i32 offset, i32 stride, i32 layout) for object, f16 f32 f64 i16 i32 i64',
    },
  },
] as const satisfies readonly Family[];
