import {
  DxError,
  type Signature,
  type SignatureElement,
  signatureElement,
  signatureHeader,
  signatureVersions,
  sizeOf,
} from '@dxcontainer/format';
import { PartWriter } from '../part-writer';
import { type StringTable, stringsInOrder } from '../string-table';

/** Elements with the same name and slot share a string. Strings lie by slot, and then in order of first use. */
function layOutNames(elements: readonly SignatureElement[]): StringTable {
  const strings = new Map<string, { name: string; slot: number; offset: number }>();
  const stringOfElement = elements.map(({ name, nameSlot }) => {
    const key = nameSlot === undefined ? name : `${nameSlot}\0${name}`;
    const string = strings.get(key) ?? { name, slot: nameSlot ?? 2 ** 32, offset: 0 };
    strings.set(key, string);
    return string;
  });
  const ordered = Array.from(strings.values()).sort((left, right) => left.slot - right.slot);
  const { bytes, offsets } = stringsInOrder(ordered.map(({ name }) => name));
  for (let index = 0; index < ordered.length; index++) ordered[index].offset = offsets[index];
  return { bytes, offsets: stringOfElement.map(({ offset }) => offset) };
}

/** Writes the signature part of that name: ISG1, OSG1, PSG1, ISGN, OSGN, OSG5 or PCSG. */
export function writeSignature(partName: string, { elements, layout }: Signature): Uint8Array {
  const version = signatureVersions[partName];
  if (version === undefined) throw new DxError('wrong-part', 'this is no signature part', { part: partName });
  const names = layOutNames(elements);
  const elementsOffset = sizeOf(signatureHeader);
  const namesStart = elementsOffset + elements.length * sizeOf(signatureElement, version);
  const records = elements.map((element, index) => ({
    stream: element.stream ?? 0,
    nameOffset: namesStart + names.offsets[index],
    index: element.index,
    systemValue: element.systemValue,
    componentType: element.componentType,
    register: element.register,
    mask: element.mask,
    exclusiveMask: element.exclusiveMask,
    unused: element.unused,
    minPrecision: element.minPrecision,
  }));
  if (layout === 'llvm') {
    records.sort(
      (left, right) =>
        left.stream - right.stream || left.register - right.register || left.nameOffset - right.nameOffset,
    );
  }
  const writer = new PartWriter(namesStart + names.bytes.length + 3);
  writer.record(signatureHeader, { elementCount: elements.length, elementsOffset });
  for (const record of records) writer.record(signatureElement, record, version);
  writer.bytes(names.bytes);
  const padding = layout ?? (version === 2 ? 'dxc' : 'fxc');
  if (padding === 'dxc' || padding === 'fxc') writer.align(padding === 'fxc' ? 0xab : 0);
  return writer.finish();
}
