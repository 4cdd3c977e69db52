import { faultsOf } from './faults';
import type { Request } from './protocol';
import * as tasks from './tasks';

/** Texts and containers are moved, not copied. Each task makes its own, or returns the copy that it was sent. */
function buffersOf(value: unknown): ArrayBuffer[] {
  const views = Object.values(value ?? {}).filter(ArrayBuffer.isView);
  return [...new Set(views.map(({ buffer }) => buffer as ArrayBuffer))];
}

self.onmessage = async ({ data: { name, args } }: MessageEvent<Request>): Promise<void> => {
  try {
    // biome-ignore lint/performance/noDynamicNamespaceImportAccess: the page calls every task
    const value = await (tasks[name] as (...args: unknown[]) => unknown)(...args);
    postMessage({ value }, { transfer: buffersOf(value) });
  } catch (error) {
    postMessage({ faults: faultsOf(error) });
  }
};
