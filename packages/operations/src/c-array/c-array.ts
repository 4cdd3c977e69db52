import { DxError, expectBytes, expectText, TextBuffer } from '@dxcontainer/format';
import { isCIdentifier } from './names';

const bytesPerLine = 12;
const spellings = /* @__PURE__ */ Array.from({ length: 256 }, (_, byte) => ` 0x${byte.toString(16).padStart(2, '0')}`);

/**
 * A C header that defines `name` as these bytes, as `dxc -Fh` writes it. Throws a `DxError` if the name is no identifier.
 *
 * @example
 * writeFileSync('blur.h', printCArray('g_blur', shader));
 */
export function printCArray(name: string, bytes: Uint8Array): Uint8Array {
  expectText(name, 'name');
  expectBytes(bytes, 'bytes');
  if (!isCIdentifier(name)) throw new DxError('bad-name', `${JSON.stringify(name)} is not a C identifier`);
  const text = new TextBuffer(7 * bytes.length + 100);
  text.write(`const unsigned char ${name}[] = {`);
  for (let index = 0; index < bytes.length; index++) {
    if (index > 0) text.write(',');
    if (index % bytesPerLine === 0) text.write('\n ');
    text.write(spellings[bytes[index]]);
  }
  text.write('\n};\n');
  return text.toBytes();
}
