import type { PipelineInput, StageReport } from '@dxcontainer/check';
import { unlessDamaged } from '@dxcontainer/format';
import { remap } from '../remap/remap';

/**
 * The reports of `checkPipeline`, with the advice `link-to` only where trying it succeeds. That check goes by the
 * signatures alone, and the code can still stand in the way, as that of a hull shader that passes its inputs through.
 */
export function confirmLinkAdvice(inputs: readonly PipelineInput[], reports: StageReport[]): StageReport[] {
  const bytesOf = (file?: string): Uint8Array | undefined => inputs.find((input) => input.file === file)?.bytes;
  return reports.map((report) => {
    if (!report.findings.some(({ mend }) => mend === 'link-to')) return report;
    const [shader, linkTo] = [bytesOf(report.file), bytesOf(report.previous)];
    if (shader && linkTo && unlessDamaged(() => remap(shader, { linkTo }))) return report;
    const findings = report.findings.map((found) => (found.mend === 'link-to' ? { ...found, mend: undefined } : found));
    return { ...report, findings };
  });
}
