/** A name of letters, digits and single underscores that starts with a letter, which no language keeps for itself. */
function identifierOf(name: string): string {
  const plain = name.replace(/[^A-Za-z0-9]+/g, '_').replace(/^_/, '');
  return /^[A-Za-z]/.test(plain) ? plain : `n${plain}`;
}

/** Gives out the identifiers of one scope, each once. */
export class Scope {
  /** Each identifier in use, with the last number that a clash with it was given. */
  private readonly taken = new Map<string, number>();

  constructor(private readonly isReserved: (identifier: string) => boolean = () => false) {}

  /** A safe identifier for a name from a shader. A clash gets `_` and `alternative`, or failing that a number. */
  claim(name: string, alternative?: string): string {
    let wanted = identifierOf(name);
    if (this.isReserved(wanted)) wanted += '_';
    const stem = wanted.replace(/_$/, '');
    let identifier = this.taken.has(wanted) && alternative !== undefined ? `${stem}_${alternative}` : wanted;
    while (this.taken.has(identifier)) {
      const number = (this.taken.get(wanted) ?? 1) + 1;
      this.taken.set(wanted, number);
      identifier = `${stem}_${number}`;
    }
    this.taken.set(identifier, 1);
    return identifier;
  }
}

/** A test for a list of words with spaces between them. */
export function wordSet(words: string): (word: string) => boolean {
  const set = new Set(words.split(/\s+/));
  return (word) => set.has(word);
}
