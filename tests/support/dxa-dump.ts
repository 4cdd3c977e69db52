/** A line of one of dxa's dumps, with the lines that are indented under it. */
export interface DumpLine {
  key: string;
  value: string;
  children: DumpLine[];
}

/** Parses the text of `dxa -dumpreflection` or `dxa -dumprdat`. */
export function parseDump(text: string): DumpLine {
  const root: DumpLine = { key: '', value: '', children: [] };
  const open = [{ indent: -1, line: root }];
  for (const raw of text.split(/\r?\n/)) {
    const content = raw.trim();
    if (['', '{', '}'].includes(content)) continue;
    const indent = raw.search(/\S/);
    const [, key, value = ''] = /^([^:]*)(?:: ?(.*))?$/.exec(content) ?? [];
    const line = { key, value, children: [] };
    while (open[open.length - 1].indent >= indent) open.pop();
    open[open.length - 1].line.children.push(line);
    open.push({ indent, line });
  }
  return root;
}

/** The lines with a key at any depth, but not those inside another such line. */
export function linesOf(line: DumpLine | undefined, key: string | RegExp): DumpLine[] {
  const matches = (child: DumpLine) => (typeof key === 'string' ? child.key === key : key.test(child.key));
  return line?.children.flatMap((child) => (matches(child) ? [child] : linesOf(child, key))) ?? [];
}

export const childOf = (line: DumpLine | undefined, key: string) => line?.children.find((child) => child.key === key);

export const textOf = (line: DumpLine | undefined, key: string) => childOf(line, key)?.value ?? '';

export const numberOf = (line: DumpLine | undefined, key: string) => Number(childOf(line, key)?.value);

/** The name on a line such as `D3D12_SHADER_BUFFER_DESC: Name: Frame`. */
export const nameOf = (line: DumpLine) => line.value.replace(/^Name: ?/, '');
