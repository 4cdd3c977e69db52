/** One fact that differs. A side that lacks it has no value. */
export interface FieldChange {
  /** Such as `resources[albedo].register`. */
  path: string;
  before?: string;
  after?: string;
  /** `interface` where a pipeline or the host's code may have to follow. A `detail` is a name, a version or a count. */
  kind: 'interface' | 'detail';
}

type Data = Record<string, unknown>;

/** Says how a field counts, given the two objects that hold it. */
export type FieldRule = (key: string, before: Data, after: Data) => 'detail' | 'skip' | undefined;

const isData = (value: unknown): value is Data => typeof value === 'object' && value !== null && !Array.isArray(value);
const isDataList = (value: unknown): value is Data[] => Array.isArray(value) && value.every(isData);

/** What a person calls an item of a list. Semantics match in any letter case. */
function nameOf({ name, semantic, index, stream }: Data): string | undefined {
  if (typeof semantic !== 'string') return typeof name === 'string' ? name : undefined;
  return `${semantic.toUpperCase()}${index}${stream ? `, stream ${stream}` : ''}`;
}

/** Where an item lies, which a renamed one keeps. */
function locationOf(item: Data): string | undefined {
  if (item.class !== undefined) return `${item.class} ${item.register}, space ${item.space}`;
  return item.offset === undefined
    ? undefined
    : `offset ${item.offset}${item.bitOffset ? `, bit ${item.bitOffset}` : ''}`;
}

function spell(value: unknown): string | undefined {
  if (value === undefined || value === null) return undefined;
  if (Array.isArray(value)) return `[${value.map(spell).join(', ')}]`;
  if (!isData(value)) return String(value);
  const plain = Object.entries(value).filter(
    ([key, field]) => typeof field !== 'object' && field !== undefined && key !== 'llvmType',
  );
  return plain.map(([key, field]) => `${key} ${field}`).join(', ');
}

/** Pairs the items of two lists by name, then by location, and then in order where they have neither. */
function pairItems(before: Data[], after: Data[]): [Data | undefined, Data | undefined][] {
  const partners = new Map<Data, Data>();
  const unpaired = new Set(after);
  const unlabelled = (item: Data): string | undefined =>
    (nameOf(item) ?? locationOf(item)) === undefined ? '' : undefined;
  for (const keyOf of [nameOf, locationOf, unlabelled]) {
    const waiting = new Map<string | undefined, Data[]>();
    for (const item of [...unpaired].reverse()) {
      const key = keyOf(item);
      if (waiting.get(key)?.push(item) === undefined) waiting.set(key, [item]);
    }
    waiting.delete(undefined);
    for (const item of before) {
      const partner = partners.has(item) ? undefined : waiting.get(keyOf(item))?.pop();
      if (partner === undefined) continue;
      partners.set(item, partner);
      unpaired.delete(partner);
    }
  }
  return [
    ...before.map((item): [Data, Data | undefined] => [item, partners.get(item)]),
    ...Array.from(unpaired, (item): [undefined, Data] => [undefined, item]),
  ];
}

/** Every difference between two trees of plain data. All are of the interface, but where the rule says otherwise. */
export function diffFields(root: string, left: unknown, right: unknown, rule: FieldRule): FieldChange[] {
  const changes: FieldChange[] = [];
  const visit = (path: string, before: unknown, after: unknown, kind: FieldChange['kind']): void => {
    if (before === after) return;
    if (isData(before) && isData(after)) {
      for (const key of new Set([...Object.keys(before), ...Object.keys(after)])) {
        if (before[key] === after[key]) continue;
        const ruling = rule(key, before, after);
        if (ruling !== 'skip') visit(path === '' ? key : `${path}.${key}`, before[key], after[key], ruling ?? kind);
      }
      return;
    }
    const [oldItems, newItems] = [before ?? [], after ?? []];
    if (isDataList(oldItems) && isDataList(newItems)) {
      for (const [index, [oldItem, newItem]] of pairItems(oldItems, newItems).entries()) {
        const item = newItem ?? oldItem ?? {};
        visit(`${path}[${nameOf(item) ?? locationOf(item) ?? index}]`, oldItem, newItem, kind);
      }
      return;
    }
    const change = { path, before: spell(before), after: spell(after), kind };
    if (change.before !== change.after) changes.push(change);
  };
  visit(root, left, right, 'interface');
  return changes;
}
