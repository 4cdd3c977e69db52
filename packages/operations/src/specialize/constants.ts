import { DxError, noRegister, type ScalarRead } from '@dxcontainer/format';
import type { Member } from '@dxcontainer/reflect';
import { refuseRequest } from '../edit/requests';
import { contentOf, leavesOf, slotsOf } from './members';
import { reachOf, type Span } from './reach';
import { type Buffer, encodeValues, type Setting, type Target } from './settings';

/** The bytes that are set in one buffer, or in one element of an array of buffers, by their offsets. */
interface SetBytes {
  buffer: Buffer;
  element: number;
  bytes: Map<number, { byte: number; setting: Setting }>;
  /** The bases of the computed reads that are known to reach none of them. */
  harmlessBases: Set<number>;
}

function refuse({ text }: Setting, reason: string): never {
  throw new DxError('cannot-specialize', `${text}: ${reason}`);
}

function isReadOf(
  { buffer: { resource }, element }: SetBytes,
  { space, lowerBound, name, register }: ScalarRead,
): boolean {
  const isBuffer = (resource.space ?? noRegister) === space && (resource.register ?? noRegister) === lowerBound;
  return isBuffer && (!name || name === resource.name) && (register === undefined || register === lowerBound + element);
}

function refuseReaching({ bytes }: SetBytes, spans: Span[]): void {
  for (const [offset, { setting }] of bytes) {
    if (spans.some(({ start, end }) => start <= offset && offset < end))
      refuse(setting, 'the code may also read it at a computed index, which no constant can stand for');
  }
}

/** The values that are set in a shader's constant buffers, which answer the reads of its code. */
export class Constants {
  private readonly buffers: SetBytes[] = [];
  /** The settings that have answered a read. */
  readonly used = new Set<Setting>();

  add(setting: Setting, target: Target): void {
    const { buffer, element } = target;
    let set = this.buffers.find((each) => each.buffer === buffer && each.element === element);
    if (set === undefined) {
      set = { buffer, element, bytes: new Map(), harmlessBases: new Set() };
      this.buffers.push(set);
    }
    for (const { offset, size, bits } of encodeValues(setting, target)) {
      for (let at = 0; at < size; at++) {
        const byte = Number((bits >> BigInt(8 * at)) & 0xffn);
        const rival = set.bytes.get(offset + at);
        if (rival !== undefined && rival.byte !== byte) refuseRequest(setting, `it contradicts ${rival.setting.text}`);
        set.bytes.set(offset + at, { byte, setting });
      }
    }
  }

  /** The bits for a read, if it is of what was set. It throws for one that might be, and that no constant can replace. */
  readonly replace = (read: ScalarRead): bigint | undefined => {
    for (const set of this.buffers) {
      if (!isReadOf(set, read)) continue;
      if (read.isComputed) this.checkComputed(set, read.offset);
      else if (read.register !== undefined) return this.bitsAt(set, read);
      else refuseReaching(set, [{ start: read.offset, end: read.offset + read.size }]);
    }
    return undefined;
  };

  /** The members of a buffer that are set whole, so that the code no longer reads them. */
  wholeMembersOf(bufferName: string): string[] {
    const set = this.buffers.find(({ buffer: { resource } }) => resource.name === bufferName && resource.count === 1);
    const isSet = (member: Member): boolean => {
      for (const { offset } of slotsOf(member)) if (!set?.bytes.has(offset)) return false;
      return true;
    };
    return set?.buffer.layout?.members.filter(isSet).map(({ name }) => name) ?? [];
  }

  private checkComputed(set: SetBytes, base: number): void {
    if (set.harmlessBases.has(base)) return;
    const { layout } = set.buffer;
    refuseReaching(set, reachOf(layout === undefined ? [] : leavesOf(contentOf(layout)), base));
    set.harmlessBases.add(base);
  }

  private bitsAt({ bytes }: SetBytes, { offset, size }: ScalarRead): bigint | undefined {
    const found = Array.from({ length: size }, (_, at) => bytes.get(offset + at)).filter((each) => each !== undefined);
    if (found.length === 0) return undefined;
    if (found.length < size)
      refuse(found[0].setting, `the code reads ${size} bytes at offset ${offset} as one value, and only some are set`);
    for (const { setting } of found) this.used.add(setting);
    return found.reduceRight((bits, { byte }) => (bits << 8n) | BigInt(byte), 0n);
  }
}
