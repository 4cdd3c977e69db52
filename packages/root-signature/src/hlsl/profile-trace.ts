import { evaluate } from './condition';
import type { Profile } from './profiles';
import type { Token } from './tokens';

/** What one run of the preprocessor asked about its profile. Another profile that gives the same answers needs no run. */
export class ProfileTrace {
  /** By their text, since a file asks the same many times. */
  private readonly conditions = new Map<string, { word: Token; tokens: Token[]; holds: boolean }>();
  /** The fields whose very digits went into a name or a string. */
  private readonly spelt = new Set<keyof Profile>();

  constructor(readonly profile: Profile) {}

  /** Records the outcome of a condition, whose macros are expanded. */
  recordCondition(word: Token, tokens: Token[], holds: boolean): void {
    if (tokens.every(({ profileField }) => profileField === undefined)) return;
    const text = tokens.map((token) => token.profileField ?? (token.kind === 'name' ? `'${token.text}` : token.text));
    this.conditions.set(text.join(' '), { word, tokens, holds });
  }

  /** Records that some tokens are used as text. */
  recordSpelling(tokens: Token[]): void {
    for (const { profileField } of tokens) if (profileField !== undefined) this.spelt.add(profileField);
  }

  /** Whether a run for another profile would go exactly as this one did. */
  covers(other: Profile): boolean {
    const withOther = (token: Token): Token =>
      token.profileField === undefined ? token : { ...token, text: String(other[token.profileField]) };
    return (
      [...this.spelt].every((field) => other[field] === this.profile[field]) &&
      [...this.conditions.values()].every(
        ({ word, tokens, holds }) => evaluate(word, tokens.map(withOther)).holds === holds,
      )
    );
  }
}
