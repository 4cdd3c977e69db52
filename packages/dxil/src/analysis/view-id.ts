import { ShaderKind } from '@dxcontainer/format';
import type { DxilElement } from '../metadata/signatures';
import { maskWords, type OutputDependencies, type ViewIdState } from '../metadata/view-id';
import type { Analysis } from './analyse';
import { type Depth, Influences } from './influences';
import { type SignatureAccess, shaderCodeOf, signatureAccessOf } from './signature-use';

const streamCount = 4;

/** A signature has 32 registers of four components. */
const maxComponents = 128;

/** One past the last component of a signature's stream. */
function countComponents(elements: DxilElement[], stream = 0): number {
  const ends = elements
    .filter((element) => element.allocated && element.stream === stream)
    .map(({ startRow, rows, startCol, cols }) => 4 * (startRow + rows - 1) + startCol + cols);
  return Math.min(
    ends.reduce((most, end) => Math.max(most, end), 0),
    maxComponents,
  );
}

/** The components that an access may touch: a whole column when its row is computed. */
function componentsOf({ element, row, column }: SignatureAccess): number[] {
  if (!element.allocated || element.stream >= streamCount) return [];
  const rows =
    row === undefined ? Array.from({ length: Math.min(element.rows, maxComponents) }, (_, index) => index) : [row];
  return rows
    .map((each) => 4 * (element.startRow + each) + element.startCol + column)
    .filter((at) => at >= 0 && at < maxComponents);
}

/** The mark of ViewID, and the first of the marks of each signature that is read. */
const Source = { viewID: 0, input: 1, patchOrPrim: 1 + maxComponents };

/** For each output stream, and last for the patch constants or primitives: the marks of each component's sources. */
function traceOutputs(analysis: Analysis, depth: Depth): (readonly bigint[])[] {
  const codes = shaderCodeOf(analysis);
  const influences = new Influences(codes, depth);
  const { graph } = influences;
  const firstOutput = graph.addNodes((streamCount + 1) * maxComponents);
  for (const code of codes) {
    for (const call of code.calls) {
      const node = influences.nodeOf(code.body, call.instruction);
      if (call.operation.name === 'ViewID') graph.mark(node, Source.viewID);
      const access = signatureAccessOf(analysis, code, call);
      if (access === undefined) continue;
      const { signature, element, isWrite } = access;
      const first = firstOutput + maxComponents * (signature === 'output' ? element.stream : streamCount);
      for (const component of componentsOf(access)) {
        if (isWrite) graph.addEdge(node, first + component);
        else if (signature === 'output') graph.addEdge(first + component, node);
        else if (signature === 'input' || analysis.dxil.stage === ShaderKind.Domain)
          graph.mark(node, Source[signature] + component);
      }
    }
  }
  const marks = graph.spread();
  return Array.from({ length: streamCount + 1 }, (_, list) =>
    marks.slice(firstOutput + list * maxComponents, firstOutput + (list + 1) * maxComponents),
  );
}

/** A mask of outputs for each of some sources. */
function tableOf(marks: readonly bigint[], outputCount: number, firstSource: number, sourceCount: number): number[] {
  const stride = maskWords(outputCount);
  const table = new Array<number>(sourceCount * stride).fill(0);
  for (let output = 0; output < outputCount && sourceCount > 0; output++) {
    if (marks[output] === 0n) continue;
    const digits = BigInt.asUintN(sourceCount, marks[output] >> BigInt(firstSource)).toString(2);
    for (let digit = digits.indexOf('1'); digit !== -1; digit = digits.indexOf('1', digit + 1)) {
      const at = (digits.length - 1 - digit) * stride + (output >>> 5);
      table[at] = (table[at] | (1 << output)) >>> 0;
    }
  }
  return table;
}

/**
 * Finds which outputs of a shader depend on ViewID and on each input: what `!dx.viewIdState` and PSV0 state. A module
 * that has no signature registers, such as a compute shader or a library, has no such state.
 */
export function findViewIdState(
  analysis: Analysis,
  usesViewID: boolean,
  depth: Depth = 'complete',
): ViewIdState | undefined {
  const { stage, entryPoints } = analysis.dxil;
  if (stage === ShaderKind.Library) return undefined;
  const { input, output, patchOrPrim } = entryPoints[0].signatures;
  if (![...input, ...output, ...patchOrPrim].some(({ allocated }) => allocated)) return undefined;
  const [inputCount, patchCount] = [countComponents(input), countComponents(patchOrPrim)];
  // With no source, every table is empty.
  const marks = usesViewID || inputCount + patchCount > 0 ? traceOutputs(analysis, depth) : [];
  const dependenciesOf = (list: number, count: number): OutputDependencies => ({
    count,
    viewID: tableOf(marks[list], count, Source.viewID, usesViewID ? 1 : 0),
    inputs: tableOf(marks[list], count, Source.input, inputCount),
    patchConstants: tableOf(marks[list], count, Source.patchOrPrim, stage === ShaderKind.Domain ? patchCount : 0),
  });
  const outputs = Array.from({ length: stage === ShaderKind.Geometry ? streamCount : 1 }, (_, stream) =>
    dependenciesOf(stream, countComponents(output, stream)),
  );
  if (stage === ShaderKind.Hull || stage === ShaderKind.Mesh)
    return { inputCount, outputs, patchOrPrim: dependenciesOf(streamCount, patchCount) };
  if (stage !== ShaderKind.Domain) return { inputCount, outputs };
  return { inputCount, outputs, patchOrPrim: { count: patchCount, viewID: [], inputs: [], patchConstants: [] } };
}

/** Whether one state has the sizes of another and every dependency of it. To claim more of them is safe. */
export function coversViewIdState(stated: ViewIdState | undefined, needed: ViewIdState | undefined): boolean {
  if (stated === undefined || needed === undefined) return stated === needed;
  const coversTable = (own: number[], other: number[]): boolean =>
    own.length === other.length && other.every((word, at) => (word & ~own[at]) === 0);
  const covers = (own?: OutputDependencies, other?: OutputDependencies): boolean =>
    own === undefined || other === undefined
      ? own === other
      : own.count === other.count &&
        coversTable(own.viewID, other.viewID) &&
        coversTable(own.inputs, other.inputs) &&
        coversTable(own.patchConstants, other.patchConstants);
  return (
    stated.inputCount === needed.inputCount &&
    covers(stated.patchOrPrim, needed.patchOrPrim) &&
    needed.outputs.every((stream, index) => covers(stated.outputs[index], stream))
  );
}
