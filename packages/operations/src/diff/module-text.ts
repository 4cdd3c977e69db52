import { type Matches, matchLines } from './hunks';

/** Named metadata that says how a module was built, or that only reflection reads. */
const inertMetadata = /^!(?:llvm\.|dx\.(?:source\.|valver|typeAnnotations|counters|rootSignature))/;
const nodeDefinition = /^!\d+ = /;
/** A string, or else a name or number of a value, type, global or node, or else a comment. */
const piece = /[!c]"[^"]*"|[%@](?:"[^"]*"|[-\w$.]+)|!\d+|, !dbg !\d+|\s*;.*/g;
const label = /^(?:; <label>:(\d+)|("[^"]*"|[-\w$.]+):)/;
const builtIn = /^[%@]"?(?:dx|llvm)\./;

/** Spells out what a module does, with each name replaced by the order in which it first appears. */
export function withoutNames(lines: readonly string[], isLibrary: boolean): string {
  // A library's functions are called by name.
  const heads = isLibrary ? lines.filter((line) => /^(?:define|declare) (?!internal)/.test(line)) : [];
  const linked = new Set(heads.map((line) => line.match(piece)?.find((found) => found[0] === '@')));
  const nodes = new Map<string, string>();
  const queue = lines.filter((line) => {
    if (!nodeDefinition.test(line)) return !inertMetadata.test(line);
    nodes.set(line.slice(0, line.indexOf(' ')), line);
    return false;
  });
  const numbers = new Map<string, number>();
  let scope = 0;
  const rename = (found: string): string => {
    if (found[0] === 'c' || builtIn.test(found) || linked.has(found)) return found;
    if (!/^(?:[%@]|!\d)/.test(found)) return '';
    const key = found[0] === '%' && !numbers.has(found) && scope > 0 ? `${scope}${found}` : found;
    if (!numbers.has(key)) {
      numbers.set(key, numbers.size);
      // Only the nodes that something refers to count.
      const definition = nodes.get(found);
      if (definition !== undefined) queue.push(definition);
    }
    return `${found[0]}${numbers.get(key)}`;
  };
  const spelled: string[] = [];
  for (const line of queue) {
    if (line.startsWith('define ')) scope++;
    const block = label.exec(line);
    const text = (block === null ? line : `%${block[1] ?? block[2]}:`).replace(piece, rename);
    if (text !== '') spelled.push(text);
  }
  return spelled.join('\n');
}

const numbered = /(?:%|!|<label>:)\d+/g;
const definition = /^(?: {2}%|!|; <label>:)\d/;

/** The numbers on each line. Those of values and blocks start again in each function, and so are marked with it. */
function numbersOf(lines: readonly string[]): string[][] {
  let scope = 0;
  return lines.map((line) => {
    if (line.startsWith('define ')) scope++;
    return (line.match(numbered) ?? []).map((found) =>
      found[0] === '!' ? found : `${scope}${found.replace('<label>:', '%')}`,
    );
  });
}

/** Matches the lines of two modules. One new instruction renumbers all that follow, which alone changes no line. */
export function matchModuleLines(before: string[], after: string[]): { matches: Matches; isCoarse: boolean } {
  const shapeOf = (line: string): string => line.replace(numbered, '#').replace(/ +;/, ' ;');
  const { matches, isCoarse } = matchLines(before.map(shapeOf), after.map(shapeOf));
  const [oldNumbers, newNumbers] = [numbersOf(before), numbersOf(after)];
  const renumbered = new Map<string, string>();
  for (const [at, match] of matches.entries()) {
    if (match !== -1 && definition.test(before[at])) renumbered.set(oldNumbers[at][0], newNumbers[match][0]);
  }
  const taken = new Set(renumbered.values());
  // Operands whose definitions both changed have been shown there. Parameters have no definition, and keep their numbers.
  const defined = new Set(oldNumbers.filter((_, at) => definition.test(before[at])).map(([first]) => first));
  const isSame = (old: string, now: string): boolean => {
    if (renumbered.has(old)) return renumbered.get(old) === now;
    return defined.has(old) ? !taken.has(now) : old.split('%')[1] === now.split('%')[1];
  };
  for (const [at, match] of matches.entries()) {
    if (match !== -1 && !oldNumbers[at].every((old, index) => isSame(old, newNumbers[match][index]))) matches[at] = -1;
  }
  return { matches, isCoarse };
}
