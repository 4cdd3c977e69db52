import { DxError, TextBuffer } from '@dxcontainer/format';

const bytesPerLine = 12;
const spellings = /* @__PURE__ */ Array.from({ length: 256 }, (_, byte) => ` 0x${byte.toString(16).padStart(2, '0')}`);

/** Whether a name can stand for a variable in C. */
export function isCIdentifier(name: string): boolean {
  return /^[A-Za-z_]\w*$/.test(name);
}

/** A C header that defines `name` as these bytes, as `dxc -Fh` writes it. */
export function printCArray(name: string, bytes: Uint8Array): Uint8Array {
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
