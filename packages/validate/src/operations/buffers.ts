import { type StructType, scalarOf } from '@dxcontainer/bitcode';
import { ResourceClass, ResourceKind } from '@dxcontainer/format';
import { scalarBits } from '../ir/types';
import type { Call, CallRule } from './call';
import { checkWriteMask } from './stores';

const { TypedBuffer, RawBuffer, StructuredBuffer, TBuffer } = ResourceKind;

/** Checks the buffer of a load or a store, and the offset that only a structured buffer takes. */
function checkAccess(call: Call): void {
  const buffer = call.resource(0);
  if (buffer === undefined) return;
  const { resourceClass, kind } = buffer;
  const isStore = call.name.endsWith('Store');
  if (isStore ? resourceClass !== ResourceClass.UAV : resourceClass > ResourceClass.UAV) {
    call.refuseResource(0, 'resource-class-for-operation', isStore ? 'a UAV' : 'an SRV or a UAV');
  }
  const takesTyped = !call.name.startsWith('Raw');
  if (kind === StructuredBuffer) {
    if (call.isUndef(2))
      call.fail('buffer-offset', `is given ${call.describe(0)}, so it needs an offset into the element, not undef.`);
  } else if (kind === RawBuffer || (takesTyped && (kind === TypedBuffer || kind === TBuffer))) {
    if (!call.isUndef(2))
      call.fail('buffer-offset', `is given ${call.describe(0)}, which takes one coordinate. The offset must be undef.`);
  } else
    call.refuseResource(0, 'resource-kind-for-operation', `a ${takesTyped ? 'typed, ' : ''}raw or structured buffer`);
}

function checkStore(call: Call): void {
  checkWriteMask(call, 3, call.resource(0)?.kind === TypedBuffer);
}

function checkRaw(call: Call): void {
  const { callee, operands } = call.call;
  const last = operands.length - 1;
  if (call.unsigned(last) === undefined) call.fail('operand-not-constant', 'needs a constant as its alignment.');
  const type = call.name.endsWith('Store') ? call.typeOf(3) : (callee.signature.result as StructType).elements[0];
  if (scalarBits(scalarOf(type)) === 64 && !call.context.hasModel(3)) {
    call.fail('operation-model', 'of a 64-bit type needs Shader Model 6.3. Use two 32-bit words.');
  }
}

function checkConstantLoad(call: Call): void {
  const buffer = call.resource(0);
  if (buffer === undefined) return;
  if (buffer.resourceClass !== ResourceClass.CBuffer) {
    call.tolerating(call.unsigned(1) === undefined).refuseResource(0, 'resource-class-for-operation', 'a cbuffer');
    return;
  }
  const offset = (call.unsigned(1) ?? 0) * (call.name === 'CBufferLoad' ? 1 : 16);
  const { size = 0 } = buffer;
  if (size > 0 && offset >= size)
    call
      .tolerating((offset | 0) < 0)
      .fail('cbuffer-out-of-bounds', `reads from byte ${offset} of ${call.describe(0)} of only ${size} bytes.`);
}

function checkCounter(call: Call): void {
  call.constant(1);
  const buffer = call.resource(0);
  if (buffer === undefined) return;
  if (buffer.resourceClass !== ResourceClass.UAV) call.refuseResource(0, 'resource-class-for-operation', 'a UAV');
  else if (buffer.kind !== StructuredBuffer) call.refuseResource(0, 'counter-kind', 'a structured buffer');
  else if (!buffer.hasCounter)
    call.fail('counter-missing', `is given ${call.describe(0)}, which is not declared to have a counter.`);
}

function checkAtomic(call: Call): void {
  const target = call.resource(0);
  if (target !== undefined && target.resourceClass !== ResourceClass.UAV)
    call.refuseResource(0, 'resource-class-for-operation', 'a UAV');
}

/** The rules for the calls that read and write buffers. */
export const bufferRules: CallRule[] = [
  [
    ['BufferLoad', 'BufferStore', 'RawBufferLoad', 'RawBufferStore', 'RawBufferVectorLoad', 'RawBufferVectorStore'],
    checkAccess,
  ],
  [['BufferStore', 'RawBufferStore'], checkStore],
  [['RawBufferLoad', 'RawBufferStore', 'RawBufferVectorLoad', 'RawBufferVectorStore'], checkRaw],
  [['RawBufferVectorStore'], (call) => call.expectDefined(3, 1, 'undefined-store')],
  [['CBufferLoad', 'CBufferLoadLegacy'], checkConstantLoad],
  [['BufferUpdateCounter'], checkCounter],
  [['AtomicBinOp', 'AtomicCompareExchange'], checkAtomic],
];
