import { findCodeFacts, readSubobjects } from '@dxcontainer/dxil';
import { type Part, ShaderHashFlag, unlessDamaged } from '@dxcontainer/format';
import { equalBytes } from '@dxcontainer/format/bytes';
import { findPart, identify, readShaderHash } from '@dxcontainer/reader';
import { describingParts } from '@dxcontainer/reflect';
import { listChangedParts } from '../finish/changed-parts';
import { updateDescribingParts } from '../finish/dxil';
import { type Base, openBase } from '../finish/dxil-base';
import { checkBuilt } from '../finish/dxil-check';
import { arrangeParts, signParts, subobjectsIn } from '../finish/dxil-container';
import type { Finished } from '../finish/result';
import type { AssembleOptions } from './options';

function includesSource(hash: Part): boolean {
  return ((unlessDamaged(() => readShaderHash(hash).flags) ?? 0) & ShaderHashFlag.IncludesSource) !== 0;
}

/** Beside the code that they were made for, parts stay. So does a hash of the source, which cannot be computed again. */
function keepDescribingParts({ view, isStale }: Base): Map<string, Uint8Array | undefined> {
  if (isStale()) return new Map(describingParts.map((name) => [name, undefined]));
  const hash = findPart(view, 'HASH');
  return new Map(hash !== undefined && includesSource(hash) ? [['HASH', hash.data]] : []);
}

/** Builds a container around unchanged bitcode. A container is its own base unless another is given. */
export function assembleBitcode(input: Uint8Array, options: AssembleOptions): Finished {
  const own = openBase(input, 'the container');
  const base = options.base === undefined ? own : openBase(options.base);
  const analysis = own.view.analysis(own.code);
  const { module, dxil } = analysis;
  const baseParts = base.view.parts;
  const stated = readSubobjects(module);
  const subobjects = stated.length > 0 ? stated : subobjectsIn(baseParts);
  const replaced = equalBytes(module.source.bytes, base.view.bitcode(base.code).source.bytes)
    ? keepDescribingParts(base)
    : updateDescribingParts(base, {}, analysis, findCodeFacts(analysis, { subobjects }));
  if (dxil.rootSignature !== undefined && findPart(base.view, 'RTS0') === undefined)
    replaced.set('RTS0', dxil.rootSignature);
  const parts = arrangeParts({ analysis, base: baseParts, replaced, subobjects });
  const built = signParts(parts, analysis);
  if (identify(options.base ?? input) === 'container') built.notices.unshift(...listChangedParts(baseParts, parts));
  // A container's own errors are what is being checked, so only a base that was given excuses any.
  return checkBuilt(built, { base: options.base && base, unchecked: options.unchecked });
}
