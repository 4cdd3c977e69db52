import type { Part, TextSink } from '@dxcontainer/format';

/** Each listing has several tables, and their heads never change. */
const tableHeads = new WeakMap<readonly Column[], string[]>();

/** Writes comment lines that all show one part, or none. */
export class Comments {
  constructor(
    private readonly sink: TextSink,
    private readonly part?: Part,
    /** FXC's, or `;` for DXC. */
    private readonly mark = '//',
  ) {}

  /** Writes one line for each text. An empty text gives the mark alone. */
  lines(...texts: readonly string[]): void {
    for (const text of texts) this.tightLine(text === '' ? '' : ` ${text}`);
  }

  /** Writes a line with no space after the mark. */
  tightLine(text: string): void {
    const { sink, part } = this;
    sink.write(this.mark + text, 'comment');
    if (part === undefined) sink.endLine();
    else sink.endLine(part.offset, part.offset + part.data.length);
  }

  /** Writes the titles of a table and the rule below them. */
  tableHead(columns: readonly Column[]): void {
    if (!tableHeads.has(columns)) {
      const titles = columns.map(([title]) => title);
      tableHeads.set(columns, [printRow(columns, titles), printRule(columns)]);
    }
    this.lines(...(tableHeads.get(columns) as string[]));
  }

  row(columns: readonly Column[], ...cells: readonly (string | number)[]): void {
    this.lines(printRow(columns, cells));
  }
}

/** A title and a width. As in `printf`, a negative width aligns to the left, and a longer cell pushes the rest on. */
export type Column = readonly [title: string, width: number];

/** The dashes below a table's titles. */
export function printRule(columns: readonly Column[]): string {
  return columns.map(([, width]) => '-'.repeat(Math.abs(width))).join(' ');
}

/** Pads each cell to its column. */
export function printRow(columns: readonly Column[], cells: readonly (string | number)[]): string {
  let row = '';
  for (let index = 0; index < columns.length; index++) {
    const width = columns[index][1];
    const cell = String(cells[index]);
    row += (index === 0 ? '' : ' ') + (width < 0 ? cell.padEnd(-width) : cell.padStart(width));
  }
  return row;
}
