import type { Diagnostic, PartData } from '@dxcontainer/format';
import { equalBytes } from '@dxcontainer/format/bytes';

/** What an edit did to the parts of a container. */
export type PartNoticeCode = 'parts-changed' | 'parts-added' | 'parts-dropped';

/** Names each part that an edit changed, added or dropped. */
export function listChangedParts(
  before: readonly PartData[],
  after: readonly PartData[],
): Diagnostic<PartNoticeCode>[] {
  const [old, current] = [before, after].map((parts) => new Map(parts.map(({ name, data }) => [name, data])));
  const changed = [...current].filter(([name, data]) => !equalBytes(old.get(name) ?? data, data)).map(([name]) => name);
  const added = [...current.keys()].filter((name) => !old.has(name));
  const dropped = [...old.keys()].filter((name) => !current.has(name));
  const notice = (code: PartNoticeCode, text: string, names: string[]): Diagnostic<PartNoticeCode>[] =>
    names.length === 0 ? [] : [{ code, severity: 'note', message: `${text}: ${names.join(', ')}` }];
  return [
    ...notice('parts-changed', 'these parts were changed to agree with the code', changed),
    ...notice('parts-added', 'these parts were added', added),
    ...notice('parts-dropped', 'these parts no longer describe the code, and were dropped', dropped),
  ];
}
