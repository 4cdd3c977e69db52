import {
  type Part,
  type Signature,
  type SignatureElement,
  type SignatureLayout,
  signatureElement,
  signatureHeader,
  signatureVersions,
} from '@dxcontainer/format';
import { PartReader } from '../part-reader';

function layoutOf({ data }: Part, version: number, hasNames: boolean): SignatureLayout {
  if (data.length % 4 !== 0) return 'unpadded';
  if (hasNames && data.at(-1) === 0xab) return 'fxc';
  // The last name ends in one zero byte, so a second one is padding.
  return version === 2 || (hasNames && data.at(-2) === 0) ? 'dxc' : 'fxc';
}

/** Whether equal names share one string, and the strings lie in order of first use. */
function namesInOrder(elements: SignatureElement[], offsets: number[]): boolean {
  const seen = new Map<string, number>();
  let last = -1;
  return elements.every(({ name }, index) => {
    const offset = offsets[index];
    if (seen.has(name)) return seen.get(name) === offset;
    seen.set(name, offset);
    const ascends = offset > last;
    last = offset;
    return ascends;
  });
}

/** Reads a signature part: ISG1, OSG1, PSG1, ISGN, OSGN, OSG5 or PCSG. */
export function readSignature(part: Part): Required<Signature> {
  const reader = new PartReader(part);
  const version = signatureVersions[part.name] ?? reader.fail('wrong-part', 'this is no signature part');
  const { elementCount, elementsOffset } = reader.record(signatureHeader);
  const records = reader.seek(elementsOffset).records(signatureElement, elementCount, version);
  const elements = records.map(
    (record): SignatureElement => ({
      name: reader.stringAt(record.nameOffset, 'semantic name'),
      index: record.index,
      systemValue: record.systemValue,
      componentType: record.componentType,
      register: record.register,
      mask: record.mask,
      exclusiveMask: record.exclusiveMask,
      stream: record.stream,
      minPrecision: record.minPrecision,
      unused: record.unused || undefined,
    }),
  );
  const offsets = records.map((record) => record.nameOffset);
  if (!namesInOrder(elements, offsets)) {
    const slots = new Map(
      [...new Set(offsets)].sort((left, right) => left - right).map((offset, slot) => [offset, slot]),
    );
    for (const [index, element] of elements.entries()) element.nameSlot = slots.get(offsets[index]);
  }
  return { elements, layout: layoutOf(part, version, elementCount > 0) };
}
