import { printMask } from '@dxcontainer/format';
import type { Context, Element, Shader } from '../context';
import { nameOfElement } from '../signatures/signature';
import { atNode } from '../violation';
import type { Call } from './call';
import { accessedSignatures, mustBeWhole } from './signatures';

/** Checks that a shader writes all of each system value that it declares. `calls` are those of its own functions. */
export function checkOutputsWritten(context: Context, shader: Shader, calls: Call[]): void {
  const { signatures } = shader;
  const written = new Map<Element | undefined, number>();
  for (const call of calls) {
    const signature = accessedSignatures[call.name];
    if (signature === undefined || !call.name.startsWith('Store')) continue;
    const element = signatures[signature][call.unsigned(0) ?? -1];
    const column = call.unsigned(2) ?? 4;
    if (column < 4) written.set(element, (written.get(element) ?? 0) | (1 << column));
  }
  for (const signature of ['output', 'patchOrPrim'] as const) {
    for (const element of signatures[signature]) {
      const missing = (2 ** Math.min(element.cols, 4) - 1) & ~(written.get(element) ?? 0);
      if (missing === 0 || !mustBeWhole(shader, signature, element)) continue;
      const message = `The shader never writes ${printMask(missing)} of ${nameOfElement(shader, signature, element)}. A system value must be written whole.`;
      context.report.add('output-not-written', message, atNode(element.record));
    }
  }
}

/** A pixel shader may read one kind of coverage. */
export function checkCoverage(calls: Call[]): void {
  if (!calls.some(({ name }) => name === 'Coverage')) return;
  calls
    .find(({ name }) => name === 'InnerCoverage')
    ?.fail('coverage-conflict', 'cannot be read by a shader that reads SV_Coverage too. Keep one.');
}
