import { asUnsigned, type Body, calleeOf, constantOf, type Value } from '@dxcontainer/bitcode';
import { type DxilModule, type DxilResource, hasShaderFlag, ShaderFlag } from '@dxcontainer/dxil';
import { ResourceKind } from '@dxcontainer/format';
import { type ConstantRead, wholeBuffer } from '../usage';
import { IndexRanges } from './index-range';
import { isValueOperand } from './operands';

const rowSize = 16;
/** Where the arguments of an operation lie among a call's operands, after the attributes, the callee and the opcode. */
const [firstArgument, secondArgument] = [3, 4];

/** The reads of each buffer, under each of the three ways in which code names one. */
type ReadsByKey = Map<string, ConstantRead[]>;

const idKey = (resourceClass?: number, id?: number): string => `id ${resourceClass} ${id}`;
const registerKey = (resourceClass?: number, space?: number, first?: number): string =>
  `at ${resourceClass} ${space} ${first}`;
const symbolKey = (name: string): string => `@${name}`;

/** A 16-byte row that was loaded, of which `extractvalue` takes the components. */
interface Row {
  reads: ConstantRead[];
  whole: ConstantRead;
  componentSize: number;
}

function keyOfGlobal(value: Value | undefined): string | undefined {
  if (value?.kind === 'expression') return keyOfGlobal(value.operands[0]);
  return value?.kind === 'variable' ? symbolKey(value.name) : undefined;
}

const passesHandleOn = (callee: string): boolean =>
  callee === 'dx.op.annotateHandle' || callee.startsWith('dx.op.createHandleForLib');

/** Follows the loads of one function back to their buffers, and their results on to the components that are taken. */
class ReadFinder {
  private readonly ranges: IndexRanges;
  private readonly rows = new Map<number, Row>();
  /** The reads of the buffer that each handle stands for. */
  private readonly handles = new Map<number, ConstantRead[]>();

  constructor(
    private readonly body: Body,
    private readonly readsByKey: ReadsByKey,
    private readonly narrowSize: number,
  ) {
    this.ranges = new IndexRanges(body);
  }

  /** The key of the resource that an instruction makes a handle of. A handle passes through a few steps at most. */
  private keyOf(instruction: number | undefined, steps = 4): string | undefined {
    const { body } = this;
    if (instruction === undefined || steps === 0) return undefined;
    const operand = (position: number): number => body.operands[body.operandStarts[instruction] + position];
    const constant = (position: number): Value | undefined => constantOf(body, operand(position));
    if (body.opcodes[instruction] === 'load') return keyOfGlobal(constant(0));
    const callee = calleeOf(body, instruction)?.name ?? '';
    if (passesHandleOn(callee)) return this.keyOf(this.ranges.definitionOf(operand(firstArgument)), steps - 1);
    if (callee === 'dx.op.createHandle') {
      return idKey(asUnsigned(constant(firstArgument)), asUnsigned(constant(secondArgument)));
    }
    const binding = callee === 'dx.op.createHandleFromBinding' ? constant(firstArgument) : undefined;
    if (binding?.kind !== 'aggregate') return undefined;
    const [first, , space, resourceClass] = binding.operands.map(asUnsigned);
    return registerKey(resourceClass, space, first);
  }

  /** Notes what a call loads. Returns whether it is a load. */
  private addLoad(instruction: number, callee: string): boolean {
    const { body } = this;
    const start = body.operandStarts[instruction];
    const reads = this.handles.get(body.operands[start + firstArgument]);
    // A tbuffer is read like a buffer of `int4`.
    const isRow = callee.startsWith('dx.op.cbufferLoadLegacy.') || callee === 'dx.op.bufferLoad.i32';
    if (reads === undefined || !(isRow || callee.startsWith('dx.op.cbufferLoad.'))) return false;
    const { low, high, isFixed } = this.ranges.of(body.operands[start + secondArgument]);
    const componentSize = callee.endsWith('64') ? 8 : callee.endsWith('16') ? this.narrowSize : 4;
    if (isRow) {
      const whole = { start: low * rowSize, end: (high + 1) * rowSize, isIndexed: !isFixed };
      this.rows.set(body.results[instruction], { reads, whole, componentSize });
    } else reads.push({ start: low, end: high + componentSize, isIndexed: !isFixed });
    return true;
  }

  /** Notes each use of a row. A row or a handle that goes where it cannot be followed may be read whole. */
  private addUses(instruction: number): void {
    const { body } = this;
    const opcode = body.opcodes[instruction];
    const [start, end] = [body.operandStarts[instruction], body.operandStarts[instruction + 1]];
    for (let at = start; at < end; at++) {
      if (!isValueOperand(opcode, at - start, end - start)) continue;
      const row = this.rows.get(body.operands[at]);
      if (row !== undefined && opcode === 'extractvalue') {
        const { whole, componentSize } = row;
        const offset = body.operands[start + 1] * componentSize;
        const read = { ...whole, start: whole.start + offset, end: whole.end - rowSize + offset + componentSize };
        // The fifth field of a tbuffer's row is a status.
        if (offset < rowSize) row.reads.push(read);
      } else if (row !== undefined) row.reads.push(row.whole);
      else if (opcode !== 'load') {
        const symbol = keyOfGlobal(constantOf(body, body.operands[at]));
        (this.handles.get(body.operands[at]) ?? this.readsByKey.get(symbol ?? ''))?.push(wholeBuffer);
      }
    }
  }

  /** Blocks lie in any order, so all handles are found before any load, and all loads before any use. */
  run(): void {
    const { body } = this;
    const { length } = body.opcodes;
    for (let instruction = 0; instruction < length; instruction++) {
      const reads = this.readsByKey.get(this.keyOf(instruction) ?? '');
      if (reads !== undefined) this.handles.set(body.results[instruction], reads);
    }
    const others: number[] = [];
    for (let instruction = 0; instruction < length; instruction++) {
      const isHandle = this.handles.has(body.results[instruction]);
      if (!isHandle && !this.addLoad(instruction, calleeOf(body, instruction)?.name ?? '')) others.push(instruction);
    }
    for (const instruction of others) this.addUses(instruction);
  }
}

/** What the code of a module may read of each constant or texture buffer. It never reads more. */
export function findConstantReads(dxil: DxilModule, bodies: Body[]): Map<DxilResource, ConstantRead[]> {
  const readsByKey: ReadsByKey = new Map();
  const found = new Map<DxilResource, ConstantRead[]>();
  for (const buffer of dxil.resources) {
    const { id, space, lowerBound, symbolName, type } = buffer;
    if (type.kind !== ResourceKind.CBuffer && type.kind !== ResourceKind.TBuffer) continue;
    const reads: ConstantRead[] = [];
    found.set(buffer, reads);
    readsByKey.set(idKey(type.resourceClass, id), reads).set(registerKey(type.resourceClass, space, lowerBound), reads);
    if (symbolName) readsByKey.set(symbolKey(symbolName), reads);
  }
  const narrowSize = hasShaderFlag(dxil.shaderFlags, ShaderFlag.UseNativeLowPrecision) ? 2 : 4;
  for (const body of found.size === 0 ? [] : bodies) new ReadFinder(body, readsByKey, narrowSize).run();
  return found;
}
