import type { Diagnostic } from '@dxcontainer/format';

/** What a comparison could not do, or could not show. */
export type DiffNotice = Diagnostic<'no-code' | 'coarse-diff' | 'unlisted-change' | 'compared-as-bytes' | 'same-parts'>;

/** Makes a notice of a comparison. */
export const notice = (code: DiffNotice['code'], message: string): DiffNotice => ({ code, severity: 'note', message });
