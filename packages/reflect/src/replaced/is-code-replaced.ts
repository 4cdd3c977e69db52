import { readCounters, readTypeAnnotations } from '@dxcontainer/dxil';
import { type Part, ShaderHashFlag, unlessDamaged } from '@dxcontainer/format';
import { equalBytes } from '@dxcontainer/format/bytes';
import { findPart, holdsModule, readShaderHash, type Shader } from '@dxcontainer/reader';
import { findConstantReads } from '../code/constant-reads';
import { haveSameCode, isDebugCall } from '../code/same-code';
import { findRdefContradictions } from '../fxc/match-bindings';
import { type ShaderView, viewShader } from '../view';
import { describesSameInterface } from './same-interface';

/** The parts that describe one compilation of the code, and mislead beside another. */
export const describingParts: readonly string[] = ['ILDB', 'ILDN', 'SRCI', 'PDBI', 'STAT', 'RDEF', 'SDBG', 'SPDB'];

/** Whether the shader hash is that of the code. Undefined without one, or with one that also covers the source. */
export function matchesHash(view: ShaderView, code: Part): boolean | undefined {
  const part = findPart(view, 'HASH');
  const hash = part && readShaderHash(part);
  if (hash === undefined || hash.flags & ShaderHashFlag.IncludesSource) return undefined;
  return equalBytes(hash.digest, view.hash(code));
}

function hasOtherCount(view: ShaderView, code: Part, stat: Part): boolean {
  const counted = readCounters(view.bitcode(stat))?.get('insts');
  if (counted === undefined) return false;
  let count = 0;
  for (const body of view.bodies(code)) {
    for (const instruction of body.opcodes.keys()) if (!isDebugCall(body, instruction)) count++;
  }
  return count !== counted;
}

/** Whether the code reads, at a fixed place, a member that STAT marks as unused. */
function readsUnmarkedMember(view: ShaderView, code: Part, stat: Part): boolean {
  const { module, dxil } = view.module(stat);
  const { structs } = readTypeAnnotations(module);
  return [...findConstantReads(view.analysis(code), dxil)].some(([{ symbolType }, reads]) => {
    const fields = (symbolType?.kind === 'struct' && structs.get(symbolType)?.fields) || [];
    const starts = new Set(reads.flatMap(({ start, end, isIndexed }) => (isIndexed || end > start + 8 ? [] : start)));
    // An empty struct has the offset of the member after it.
    const marked = new Set(fields.filter(({ used }) => used).map(({ offset }) => offset));
    return marked.size > 0 && fields.some(({ offset = -1 }) => starts.has(offset) && !marked.has(offset));
  });
}

function describesOtherCode(view: ShaderView, code: Part, part: Part, isVouchedFor: boolean): boolean {
  if (!describesSameInterface(view.module(code).dxil, view.module(part).dxil)) return true;
  if (isVouchedFor) return false;
  return part.name === 'STAT'
    ? hasOtherCount(view, code, part) || readsUnmarkedMember(view, code, part)
    : !haveSameCode({ view, part: code }, { view, part }, 'functions');
}

/**
 * Whether a shader's code was replaced after compiling, so that its `describingParts` tell of other code.
 *
 * For DXIL, the shader hash must be that of the code, and the reflection and debug modules must state the same
 * interface. Where no hash vouches for the code, their instructions and counts are compared with it too. For FXC's
 * code, the reflection must agree with the declarations.
 *
 * ```ts
 * const parts = isCodeReplaced(container) ? container.parts.filter(({ name }) => !describingParts.includes(name)) : container.parts;
 * ```
 *
 * @throws DxError only for bytes that are no whole container, bare part or bitcode.
 */
export function isCodeReplaced(shader: Shader): boolean {
  const view = viewShader(shader);
  const code = findPart(view, 'DXIL');
  if (code === undefined) return unlessDamaged(() => findRdefContradictions(view).length > 0) ?? false;
  // A part that cannot be read proves nothing.
  const isHashed = unlessDamaged(() => matchesHash(view, code));
  if (isHashed === false) return true;
  return [findPart(view, 'STAT'), findPart(view, 'ILDB')].some(
    (part) => part && holdsModule(part) && unlessDamaged(() => describesOtherCode(view, code, part, isHashed === true)),
  );
}
