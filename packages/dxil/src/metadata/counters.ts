import type { Module } from '@dxcontainer/bitcode';
import { firstNode } from './operand';

/**
 * DXC's counts of instructions, by its names for them: `insts`, `floats`, `tex_load`, `array_tgsm_bytes` and so on.
 * Only the module of a STAT part has them, and it leaves out those that are 0.
 */
export function readCounters(module: Module): Map<string, number> | undefined {
  const pairs = firstNode(module, 'dx.counters')?.pairs();
  return pairs && new Map(pairs.map(([name, count]) => [name.string(), count.integer()]));
}
