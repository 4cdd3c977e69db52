import { constantOf } from '@dxcontainer/bitcode';
import {
  type Analysis,
  baseOfConstant,
  type Code,
  type DxilModule,
  type DxilResource,
  findHandles,
  forEachValue,
  hasShaderFlag,
  type OperationCall,
  operandAt,
  ShaderFlag,
} from '@dxcontainer/dxil';
import { ResourceKind } from '@dxcontainer/format';
import { type ConstantRead, wholeBuffer } from '../usage';
import { IndexRanges } from './index-range';

const rowSize = 16;

/** A 16-byte row that was loaded, of which `extractvalue` takes the components. */
interface Row {
  reads: ConstantRead[];
  whole: ConstantRead;
  componentSize: number;
}

function componentSizeOf({ callee: { name } }: OperationCall, { shaderFlags }: DxilModule): number {
  if (name.endsWith('64')) return 8;
  return name.endsWith('16') && hasShaderFlag(shaderFlags, ShaderFlag.UseNativeLowPrecision) ? 2 : 4;
}

function addUseOfRow({ reads, whole, componentSize }: Row, { body }: Code, instruction: number): void {
  if (body.opcodes[instruction] !== 'extractvalue') {
    reads.push(whole);
    return;
  }
  const offset = operandAt(body, instruction, 1) * componentSize;
  // The fifth field of a tbuffer's row is a status.
  if (offset >= rowSize) return;
  reads.push({ ...whole, start: whole.start + offset, end: whole.end - rowSize + offset + componentSize });
}

/** Follows the loads of one function back to their buffers, and their results on to the components that are taken. */
function addReads(dxil: DxilModule, code: Code, found: Map<DxilResource | undefined, ConstantRead[]>): void {
  const { body } = code;
  const [handleOf, ranges] = [findHandles(dxil, code), new IndexRanges(code)];
  const rows = new Map<number, Row>();
  /** The reads of the buffer that each handle stands for. */
  const handles = new Map<number, ConstantRead[]>();
  /** The calls that make, annotate or load from such a handle. */
  const followed = new Set<number>();
  for (const call of code.calls) {
    const { name } = call.operation;
    // A tbuffer is read like a buffer of `int4`.
    const isLoad = name === 'CBufferLoadLegacy' || name === 'CBufferLoad' || name === 'BufferLoad';
    if (!isLoad && name !== 'AnnotateHandle' && !name.startsWith('CreateHandle')) continue;
    const reads = found.get(handleOf(isLoad ? call.operands[0] : call.result).resource);
    if (reads === undefined) continue;
    followed.add(call.instruction);
    if (!isLoad) {
      handles.set(call.result, reads);
      continue;
    }
    const { low, high, isFixed } = ranges.of(call.operands[1]);
    const componentSize = componentSizeOf(call, dxil);
    const whole = { start: low * rowSize, end: (high + 1) * rowSize, isIndexed: !isFixed };
    // A load by byte can also index a vector, so it may reach any member.
    if (name === 'CBufferLoad') reads.push({ start: low, end: high + componentSize, isIndexed: false });
    else rows.set(call.result, { reads, whole, componentSize });
  }

  // A handle, or a library's global, that goes anywhere else may have any of its bytes read.
  const bySymbol = new Map(
    [...found].flatMap(([buffer, reads]) => (buffer?.symbolName ? [[buffer.symbolName, reads]] : [])),
  );
  for (let instruction = 0; instruction < body.opcodes.length; instruction++) {
    const isPlainLoad = body.opcodes[instruction] === 'load';
    if (followed.has(instruction)) continue;
    forEachValue(body, instruction, (value) => {
      const row = rows.get(value);
      if (row !== undefined) addUseOfRow(row, code, instruction);
      handles.get(value)?.push(wholeBuffer);
      const constant = bySymbol.size === 0 || isPlainLoad ? undefined : constantOf(body, value);
      const global = constant && baseOfConstant(constant);
      if (global?.kind === 'variable') bySymbol.get(global.name)?.push(wholeBuffer);
    });
  }
}

/**
 * What the code of a module may read of each constant or texture buffer. It never reads more. The buffers are those of
 * `dxil`, which may be the module that describes the code.
 */
export function findConstantReads(analysis: Analysis, dxil = analysis.dxil): Map<DxilResource, ConstantRead[]> {
  const buffers = dxil.resources.filter(
    ({ type }) => type.kind === ResourceKind.CBuffer || type.kind === ResourceKind.TBuffer,
  );
  const found = new Map(buffers.map((buffer): [DxilResource, ConstantRead[]] => [buffer, []]));
  for (const code of found.size === 0 ? [] : analysis.functions.values()) addReads(dxil, code, found);
  return found;
}
