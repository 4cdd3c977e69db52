import { containerHeader, containerMagic, DxError, sizeOf } from '@dxcontainer/format';
import { hasMagic } from '@dxcontainer/format/bytes';
import { placeInText } from '@dxcontainer/format/text';
import { statedSize } from './structure';

/** The ways in which a text may spell bytes. */
export type TextForm = 'c-array' | 'base64' | 'hex';

/** The bytes that a text, or one array in it, spells. */
export interface Decoded {
  form: TextForm;
  variable?: string;
  bytes: Uint8Array;
}

/** What a character is worth as a digit, or 16 when it is none. */
export function digitValue(code: number): number {
  if (code >= 0x30 && code <= 0x39) return code - 0x30;
  const lower = code | 0x20;
  return lower >= 0x61 && lower <= 0x66 ? lower - 0x57 : 16;
}

/** Throws an error at an index into a text. */
export function failInText(form: TextForm, reason: string, text: string, index: number): never {
  throw new DxError(`bad-${form}`, reason, placeInText(text, index));
}

/** Refuses a container that lost bytes, as a pasted one may. `end` is the index at which its text ends. */
export function checkComplete({ form, variable, bytes }: Decoded, text: string, end: number): void {
  if (!hasMagic(bytes, containerMagic)) return;
  const headerSize = sizeOf(containerHeader);
  const size = bytes.length < headerSize ? headerSize : statedSize(bytes);
  if (size <= bytes.length) return;
  const what = form === 'c-array' ? `the array${variable === undefined ? '' : ` ${variable}`}` : `the ${form} text`;
  const need = bytes.length < headerSize ? "a container's header takes" : "the container's header states";
  failInText(form, `${what} holds ${bytes.length} bytes, but ${need} ${size}`, text, end);
}
