/** A file that a command's arguments stand for. */
export interface Source {
  /** As the user would type it, or `-` for standard input. */
  path: string;
  /** The path with its links resolved, to tell whether an output would replace it. */
  realPath: string;
  /** Its path below the output folder, before the suffix. */
  name: string;
  /** Whether the user named this very file, and not its folder. */
  named: boolean;
  /** The one shader of the file that was asked for, as in `all.h/g_blit.dxil`. */
  member?: string;
  /** What a pipe held, where the inputs are read twice. */
  content?: Uint8Array;
  /** Set for a folder that could not be listed. It stays in the batch, so that it is reported in its turn. */
  failure?: string;
}

/** One thing that a file holds. */
export interface Item {
  /** Where a file holds several, each has a name. */
  name?: string;
  /** The name of the C array that held it. */
  variable?: string;
  /** Whether it was taken out of a file of another form, such as a PDB, a C header or an archive. */
  isEnclosed?: boolean;
  bytes: Uint8Array;
}

/** How a command recognises its input by content. */
export interface InputKind {
  /** A file in a folder that holds nothing is passed over, unless its name says that it should hold something. */
  expectedNames: RegExp;
  /** What the file holds. A file that the user named is never passed over: with no items, it is run as it is. */
  open(bytes: Uint8Array, named: boolean): Item[];
  /** Whether a large file that starts with these bytes must be read whole. */
  needsWhole(start: Uint8Array, named: boolean): boolean;
  /** Whether any other large file is searched for containers, a piece at a time. */
  liesInArchives?: boolean;
  /** Whether to leave out something that a folder holds, although it is of this kind. */
  passesOver?(item: Item, source: Source): boolean;
}

/** How messages name a file, or one of several items in it. */
export function labelOf({ path, member }: Source, item?: Item): string {
  const file = path === '-' ? '<stdin>' : path;
  const name = member ?? item?.name;
  return name === undefined ? file : `${file}/${name}`;
}
