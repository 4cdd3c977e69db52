import { checkComplete, type Decoded, digitValue, failInText } from './decoded';

/** How far into a text its first digits may lie. */
const headLength = 4096;

/** Comments, certutil's and PEM's lines, a data URL's prefix, and quotes. Base64 has `//`, but no space after it. */
const wrapping = /(?:#|\/\/ ).*|^(?:;|-----).*|^["']?data:[\w/.+-]*;base64,|["']/gm;
/** A container's magic, or a PDB's. */
const base64Start = /^\s*(?:RFhCQ|TWljcm9zb2Z0IEMvQysr)/;
const hexPrefixes = /\b0x|\\x/gi;
const hexStart = /^\s*(?:44[\s,:-]*58[\s,:-]*42[\s,:-]*43|4d[\s,:-]*69[\s,:-]*63[\s,:-]*72[\s,:-]*6f)/i;

/** Spaces take the place of what is dropped, so that an error's index still fits the text. */
const blank = (text: string, pattern: RegExp): string => text.replace(pattern, (match) => ' '.repeat(match.length));

function decodeBase64(text: string): Uint8Array {
  const digits = blank(text, wrapping);
  const stray = digits.search(/[^\w\s+/=-]/);
  if (stray !== -1) failInText('base64', `"${text[stray]}" is not a base64 digit`, text, stray);
  let binary = '';
  // Padding ends one encoded file, and another may follow.
  for (const { 0: run, index } of digits.matchAll(/[^=]+/g)) {
    const packed = run.replace(/\s+/g, '').replaceAll('-', '+').replaceAll('_', '/');
    if (packed.length % 4 === 1) {
      const reason = 'the base64 text ends in the middle of a byte: a digit is missing, or is one too many';
      failInText('base64', reason, text, index + run.trimEnd().length);
    }
    binary += atob(packed);
  }
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

function decodeHex(text: string): Uint8Array {
  const digits = blank(text, wrapping);
  const bytes = new Uint8Array(digits.length >> 1);
  let length = 0;
  for (let at = 0; at < digits.length; at++) {
    const code = digits.charCodeAt(at);
    const high = digitValue(code);
    if (code <= 0x20 || (high === 16 && ',:-'.includes(digits[at]))) continue;
    const low = digitValue(digits.charCodeAt(++at));
    if (high < 16 && low < 16) bytes[length++] = 16 * high + low;
    else if (!((code === 0x30 || code === 0x5c) && (digits.charCodeAt(at) | 0x20) === 0x78)) {
      const isStray = high === 16 || /[^\s,:-]/.test(digits.charAt(at));
      const index = high < 16 && isStray ? at : at - 1;
      const fault = isStray ? 'is not a hexadecimal digit' : 'has no second digit to make a byte';
      failInText('hex', `"${text[index]}" ${fault}`, text, index);
    }
  }
  return bytes.subarray(0, length);
}

/** The bytes of a text that is, as a whole, a container or a PDB in base64 or in hexadecimal digits. */
export function decodeEncodedText(text: string): Decoded | undefined {
  const head = text.slice(0, headLength).replace(wrapping, '');
  let decoded: Decoded;
  if (base64Start.test(head)) decoded = { form: 'base64', bytes: decodeBase64(text) };
  // Numbers with both a prefix and commas are C, where one digit may make a byte.
  else if (hexStart.test(head.replace(hexPrefixes, '')) && !/^\s*0x44\s*,/i.test(head)) {
    decoded = { form: 'hex', bytes: decodeHex(text) };
  } else return undefined;
  checkComplete(decoded, text, text.trimEnd().length);
  return decoded;
}
