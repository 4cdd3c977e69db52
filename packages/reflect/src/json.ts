// `JSON.stringify` escapes the first 32 characters, but not these, which a terminal would obey too.
const unescaped = /[\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g;

/** Indented JSON that is safe to show in a terminal. */
export function printJson(value: unknown): string {
  const text = JSON.stringify(value, null, 2);
  return `${text.replace(unescaped, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`)}\n`;
}
