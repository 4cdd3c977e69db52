/** How many letters must be added, dropped, replaced or swapped with a neighbour to make one word of the other. */
function editDistance(left: string, right: string): number {
  let previous = Array.from({ length: right.length + 1 }, (_, index) => index);
  let earlier = previous;
  for (let row = 0; row < left.length; row++) {
    const current = [row + 1];
    for (let column = 0; column < right.length; column++) {
      const replaced = previous[column] + (left[row] === right[column] ? 0 : 1);
      const isSwap = row > 0 && column > 0 && left[row] === right[column - 1] && left[row - 1] === right[column];
      const swapped = isSwap ? earlier[column - 1] + 1 : Infinity;
      current.push(Math.min(replaced, swapped, previous[column + 1] + 1, current[column] + 1));
    }
    [earlier, previous] = [previous, current];
  }
  return previous[right.length];
}

/** The candidate that is closest to a misspelt word, letter case aside, if one is within `maxDistance` edits. */
export function nearest(word: string, candidates: Iterable<string>, maxDistance = Infinity): string | undefined {
  const typed = word.slice(0, 100).toLowerCase();
  let best: string | undefined;
  let bestDistance = maxDistance + 1;
  for (const candidate of candidates) {
    const distance = editDistance(typed, candidate.slice(0, 100).toLowerCase());
    if (distance < bestDistance) [best, bestDistance] = [candidate, distance];
  }
  return best;
}
