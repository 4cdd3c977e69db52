import { ShaderKind } from '@dxcontainer/format';
import type { Operand } from './operand';

/**
 * What the components of one output signature or stream depend on. Components are numbered `4 * row + column`. A mask
 * has a bit for each of them, and a table has a mask for each component of its source.
 */
export interface OutputDependencies {
  /** One past the last component. */
  count: number;
  /** One mask, or none when the shader does not read ViewID. */
  viewID: number[];
  inputs: number[];
  /** Of a domain shader's outputs. */
  patchConstants: number[];
}

/** Which outputs depend on ViewID, and on which inputs. */
export interface ViewIdState {
  inputCount: number;
  /** Four streams for a geometry shader, and otherwise one. */
  outputs: OutputDependencies[];
  /** Of a hull, domain or mesh shader. A domain shader reads its patch constants, so has only their count here. */
  patchOrPrim?: OutputDependencies;
}

/** The words of one mask. */
export const maskWords = (count: number): number => Math.ceil(count / 32);

/** The source components that an output component depends on. For `viewID` that is `[0]` or none. */
export function sourcesOfOutput(
  outputs: OutputDependencies,
  source: 'viewID' | 'inputs' | 'patchConstants',
  component: number,
): number[] {
  const table = outputs[source];
  const stride = maskWords(outputs.count);
  const sources: number[] = [];
  for (let at = component >>> 5; component < outputs.count && at < table.length; at += stride) {
    if ((table[at] >>> component) & 1) sources.push(Math.floor(at / stride));
  }
  return sources;
}

/** PSV0 counts the registers of a signature in one byte. */
const maxComponents = 4 * 255;

/** Reads the array of `!dx.viewIdState`, whose layout depends on the stage and on the ViewID flag. */
export function readViewIdState(array: Operand, stage: number, usesViewID: boolean): ViewIdState | undefined {
  const words = array.words();
  if (words.every((word) => word === 0)) return undefined;
  let at = 0;
  const take = (count: number): number[] => {
    at += count;
    return at > words.length ? array.fail(`more than ${words.length} words`) : words.slice(at - count, at);
  };
  const takeCount = (): number => {
    const [count] = take(1);
    return count > maxComponents ? array.fail(`at most ${maxComponents} components in a signature`) : count;
  };
  const inputCount = takeCount();
  const takeOutputs = (): OutputDependencies => {
    const count = takeCount();
    const viewID = take(usesViewID ? maskWords(count) : 0);
    return { count, viewID, inputs: take(inputCount * maskWords(count)), patchConstants: [] };
  };
  const outputs = Array.from({ length: stage === ShaderKind.Geometry ? 4 : 1 }, takeOutputs);
  if (stage === ShaderKind.Hull || stage === ShaderKind.Mesh)
    return { inputCount, outputs, patchOrPrim: takeOutputs() };
  if (stage !== ShaderKind.Domain) return { inputCount, outputs };
  const count = takeCount();
  outputs[0].patchConstants = take(count * maskWords(outputs[0].count));
  return { inputCount, outputs, patchOrPrim: { count, viewID: [], inputs: [], patchConstants: [] } };
}

/** The array of `!dx.viewIdState` for a state. */
export function viewIdWordsOf({ inputCount, outputs, patchOrPrim }: ViewIdState): number[] {
  const lists = [...outputs, ...(patchOrPrim === undefined ? [] : [patchOrPrim])];
  return [
    inputCount,
    ...lists.flatMap(({ count, viewID, inputs }) => [count, ...viewID, ...inputs]),
    ...outputs[0].patchConstants,
  ];
}
