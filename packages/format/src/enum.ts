/** Names with their values. Data holds the numbers, so a value that is newer than the table is kept. */
export type EnumTable = Readonly<Record<string, number>>;

const namesByTable = new WeakMap<EnumTable, Map<number, string>>();

/** The first name that a table gives to a value. */
export function enumName(table: EnumTable, value: number): string | undefined {
  let names = namesByTable.get(table);
  if (names === undefined) {
    names = new Map(
      Object.entries(table)
        .reverse()
        .map(([name, entry]) => [entry, name]),
    );
    namesByTable.set(table, names);
  }
  return names.get(value);
}

/** The name of a value, or its digits when the table has none. */
export function printEnum(table: EnumTable, value: number): string {
  return enumName(table, value) ?? String(value);
}

/** Spells `MinMagMipPoint` as `MIN_MAG_MIP_POINT`, and `CBVSRVUAVHeap` as `CBV_SRV_UAV_HEAP`. */
export function upperSnakeCase(name: string): string {
  return name.replace(/(?<=[a-z])(?=[A-Z])|(?<=^CBV|SRV|UAV)/g, '_').toUpperCase();
}

/** The names of the bits that are set, then any other bits as one hexadecimal number. */
export function flagNames(table: EnumTable, flags: number | bigint): string[] {
  const names: string[] = [];
  let rest = BigInt(flags);
  for (const name in table) {
    const bit = BigInt(table[name]);
    if ((rest & bit) !== 0n) names.push(name);
    rest &= ~bit;
  }
  if (rest !== 0n) names.push(`0x${rest.toString(16)}`);
  return names;
}
