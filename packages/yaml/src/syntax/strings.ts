const readsAsOtherType =
  /^(?:null|Null|NULL|true|True|TRUE|false|False|FALSE|\.(?:nan|NaN|NAN|inf|Inf|INF)|0o[0-7]+|0x[\da-fA-F]+|(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?)$/;
const plain = /^[\w^.](?:[-\w^., \t]*[-\w^.,])?$/;
const fitsSingleQuotes = /^[\t -~]*$/;

const namedEscapes = new Map(
  [...'\0\x07\b\t\n\v\f\r\x1b"\\\x85\xa0\u2028\u2029'].map((character, index) => [
    character,
    '0abtnvfre"\\N_LP'[index],
  ]),
);

function escapeCharacter(character: string): string {
  const named = namedEscapes.get(character);
  if (named !== undefined) return `\\${named}`;
  const digits = (character.codePointAt(0) ?? 0).toString(16).toUpperCase();
  if (digits.length <= 2) return `\\x${digits.padStart(2, '0')}`;
  return digits.length <= 4 ? `\\u${digits.padStart(4, '0')}` : `\\U${digits.padStart(8, '0')}`;
}

/** A string with the quotes that LLVM gives it. When `exact`, nothing in it can be taken for a macro or a damaged character. */
export function quoteString(text: string, exact: boolean): string {
  if (plain.test(text) && !readsAsOtherType.test(text)) return text;
  if (fitsSingleQuotes.test(text) && !(exact && text.includes('[['))) return `'${text.replaceAll("'", "''")}'`;
  const escaped = text.replace(/[\p{C}"\\\xa0\u2028\u2029]/gu, escapeCharacter);
  return `"${exact ? escaped.replace(/\[(?=\[)|\ufffd/g, escapeCharacter) : escaped}"`;
}
