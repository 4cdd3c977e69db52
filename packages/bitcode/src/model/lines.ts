/** Where the things of a module stand in some text. Lines count from 1, and are undefined for what the text lacks. */
export interface ModuleLines {
  /** The line that declares or defines a function or a variable. */
  global(name: string): number | undefined;
  /** `index` is into the `opcodes` of the function's `Body`. */
  instruction(functionName: string, index: number): number | undefined;
  /** By `MetadataNode.id`. */
  node(id: number): number | undefined;
}

/** Lines that are gathered in tables. */
export class LineTables implements ModuleLines {
  readonly globals = new Map<string, number | undefined>();
  readonly instructions = new Map<string, number[]>();
  readonly nodes = new Map<number, number | undefined>();

  global(name: string): number | undefined {
    return this.globals.get(name);
  }

  instruction(functionName: string, index: number): number | undefined {
    return this.instructions.get(functionName)?.[index] || undefined;
  }

  node(id: number): number | undefined {
    return this.nodes.get(id);
  }
}
