import { diffArrays } from 'diff';

/** A stretch of a unified diff. Each line starts with a space, `-` or `+`, and lines are counted from 1. */
export interface Hunk {
  oldStart: number;
  oldLines: number;
  newStart: number;
  newLines: number;
  lines: string[];
}

/** For each old line, the index of the same line among the new ones, or -1. */
export type Matches = Int32Array;

const contextLines = 3;
/** The search takes time as the square of this, and as this times the number of lines. */
const maxEdits = 1500;
const maxSteps = 1e8;

/** Matches the lines of two texts. Where they differ too much to search, only their common start and end match. */
export function matchLines(
  before: readonly string[],
  after: readonly string[],
): { matches: Matches; isCoarse: boolean } {
  const matches = new Int32Array(before.length).fill(-1);
  let [start, oldEnd, newEnd] = [0, before.length, after.length];
  for (; start < oldEnd && before[start] === after[start]; start++) matches[start] = start;
  while (oldEnd > start && newEnd > start && before[oldEnd - 1] === after[newEnd - 1]) matches[--oldEnd] = --newEnd;

  // A line that only one side has can match nothing, and would only use up edits.
  const [oldSet, newSet] = [new Set(before.slice(start, oldEnd)), new Set(after.slice(start, newEnd))];
  const ids = new Map(Array.from(oldSet, (line, id) => [line, id]));
  const sharedIn = (lines: readonly string[], end: number, others: Set<string>): number[] =>
    Array.from({ length: end - start }, (_, index) => start + index).filter((index) => others.has(lines[index]));
  const [oldShared, newShared] = [sharedIn(before, oldEnd, newSet), sharedIn(after, newEnd, oldSet)];
  const changes = diffArrays(
    oldShared.map((index) => ids.get(before[index])),
    newShared.map((index) => ids.get(after[index])),
    { maxEditLength: Math.min(maxEdits, Math.ceil(maxSteps / (oldShared.length + newShared.length + 1))) },
  );
  let [oldAt, newAt] = [0, 0];
  for (const { added, removed, count } of changes ?? []) {
    if (added) newAt += count;
    else if (removed) oldAt += count;
    else for (let done = 0; done < count; done++) matches[oldShared[oldAt++]] = newShared[newAt++];
  }
  return { matches, isCoarse: changes === undefined };
}

/** The lines that do not match, each run with a few of the new text's lines around it. */
export function buildHunks(before: readonly string[], after: readonly string[], matches: Matches): Hunk[] {
  const hunks: Hunk[] = [];
  const addContext = (hunk: Hunk, end: number): void => {
    for (let at = hunk.newStart - 1 + hunk.newLines; at < Math.min(end, after.length); at++) {
      hunk.lines.push(` ${after[at]}`);
      hunk.oldLines++;
      hunk.newLines++;
    }
  };
  let open: Hunk | undefined;
  let lastChangeEnd = 0;
  for (let oldAt = 0, newAt = 0; oldAt <= before.length; oldAt++, newAt++) {
    let oldEnd = oldAt;
    while (matches[oldEnd] === -1) oldEnd++;
    const newEnd = matches[oldEnd] ?? after.length;
    if (oldEnd === oldAt && newEnd === newAt) continue;
    if (open === undefined || newAt - lastChangeEnd > 2 * contextLines) {
      if (open !== undefined) addContext(open, lastChangeEnd + contextLines);
      const lead = Math.min(contextLines, newAt);
      open = { oldStart: oldAt - lead + 1, oldLines: 0, newStart: newAt - lead + 1, newLines: 0, lines: [] };
      hunks.push(open);
    }
    addContext(open, newAt);
    for (; oldAt < oldEnd; oldAt++, open.oldLines++) open.lines.push(`-${before[oldAt]}`);
    for (; newAt < newEnd; newAt++, open.newLines++) open.lines.push(`+${after[newAt]}`);
    lastChangeEnd = newAt;
  }
  if (open !== undefined) addContext(open, lastChangeEnd + contextLines);
  return hunks;
}
