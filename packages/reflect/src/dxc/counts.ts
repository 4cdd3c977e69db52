import type { Module } from '@dxcontainer/bitcode';
import { readCounters } from '@dxcontainer/dxil';
import type { InstructionCounts } from '../model/reflection';

/** DXC's counters under the model's names. Only the module of a STAT part has them. */
export function countsOf(module: Module): InstructionCounts | undefined {
  const counters = readCounters(module);
  if (counters === undefined) return undefined;
  const count = (name: string): number => counters.get(name) ?? 0;
  return {
    total: count('insts'),
    float: count('floats'),
    int: count('ints'),
    uint: count('uints'),
    dynamicFlowControl: count('branches'),
    array: count('array_local_ldst') + count('array_static_ldst') + count('array_tgsm_ldst'),
    cut: count('gs_cut'),
    emit: count('gs_emit'),
    textureNormal: count('tex_norm'),
    textureLoad: count('tex_load'),
    textureCompare: count('tex_cmp'),
    textureBias: count('tex_bias'),
    textureGradient: count('tex_grad'),
    textureStore: count('tex_store'),
    barrier: count('barrier'),
    interlocked: count('atomic'),
  };
}
