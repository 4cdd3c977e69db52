import type { ErrorCode } from '@dxcontainer/format';
import { attempt, containerHeader, DxError, enforceLimit, partHeader, sizeOf } from '@dxcontainer/format';
import { signInPlace } from '@dxcontainer/hash';
import { type PartToWrite, writeContainer } from '@dxcontainer/writer';
import type { ContainerDocument, PartDocument } from './document';
import { formOf } from './parts';
import type { WriteContext } from './parts/part-form';
import { signatureForm } from './parts/signature';
import type { Origins } from './schema/codec';
import { valueAt } from './schema/mapping';
import { YamlFault } from './syntax/node';

/** Writes the container that a document states. It honours stated sizes and offsets, as yaml2obj does. */
export class ContainerBuilder {
  constructor(
    private readonly origins: Origins,
    private readonly unchecked: boolean,
    private readonly onNotice: (fault: YamlFault) => void,
  ) {}

  build(document: ContainerDocument): Uint8Array {
    const { header, padding, trailingBytes } = document;
    const { partOffsets, tableOrder, hash } = header;
    if (partOffsets !== undefined && partOffsets.length !== document.parts.length) {
      this.fail(
        header,
        'PartOffsets',
        'part-offsets',
        `there are ${partOffsets.length} offsets for ${document.parts.length} parts`,
      );
    }
    // yaml2obj leaves room for the stated count of parts, though it writes the real one.
    let end = sizeOf(containerHeader) + 4 * (header.partCount ?? document.parts.length);
    const parts = document.parts.map((part, index): PartToWrite => {
      const earliest = end + (part.gap?.length ?? 0);
      const offset = partOffsets?.[index] ?? earliest;
      if (offset < earliest) {
        const reason = `part ${index} (${part.name}) cannot start at ${offset}: what comes before it ends at ${earliest}`;
        this.fail(header, 'PartOffsets', 'part-offsets', reason);
      }
      const content = this.at(part, () => this.contentOf(part));
      const size = part.size ?? content.length;
      if (content.length > size && !this.unchecked) {
        const reason = `the content of ${part.name} needs ${content.length} bytes, but its Size is ${size}; raise it or leave it out`;
        this.fail(part, 'Size', 'part-overflow', reason);
      }
      const gapSize = offset - end;
      end = offset + sizeOf(partHeader) + size;
      this.at(part, () => enforceLimit('containerBytes', end, 'bytes of a container'));
      const gap = gapSize === 0 ? undefined : zeroFilled(part.gap, gapSize);
      return { name: part.name, data: zeroFilled(content, size), gap, statedSize: size, statedOffset: offset };
    });
    const size = end + (padding?.length ?? 0);
    const { fileSize = size } = header;
    if (fileSize < size)
      this.fail(header, 'FileSize', 'file-size', `FileSize is ${fileSize}, but the parts need ${size}`);
    return this.at(header, () => {
      const { major: majorVersion, minor: minorVersion } = header.version;
      const digest = hash === 'signed' ? undefined : hash;
      const bytes = writeContainer(parts, {
        digest,
        majorVersion,
        minorVersion,
        fileSize,
        tableOrder,
        padding,
        trailingBytes,
      });
      return hash === 'signed' ? signInPlace(bytes) : bytes;
    });
  }

  private contentOf(part: PartDocument): Uint8Array {
    const { name, size, decoded = [], contents } = part;
    const context: WriteContext = {
      partName: name,
      statedSize: size,
      fail: (owner, key, code, reason) => this.fail(owner, key, code, reason),
      lose: (owner, key, reason) => {
        if (size === undefined) this.fail(owner, key, 'not-writable', reason);
        this.onNotice(new YamlFault(this.indexOf(owner, key), 'not-writable', `${reason}, so that is not written`));
      },
    };
    const form = formOf(name);
    let data = contents;
    for (const [statedForm, content] of decoded) {
      if (statedForm !== form) {
        context.lose(
          part,
          statedForm.key,
          `a ${name} part takes "${form?.key ?? 'Contents'}", and not "${statedForm.key}"`,
        );
      } else if (contents !== undefined) {
        this.fail(part, 'Contents', 'yaml-repeated-key', `a part has either "${form.key}" or "Contents", and not both`);
      } else data = form.write(content, context);
    }
    if (data !== undefined) return data;
    // Of all parts without content, only these get more than zeros from yaml2obj.
    if (signatureForm.llvmNames?.includes(name)) return signatureForm.write({ elements: [] }, context);
    if (size === undefined)
      this.fail(part, undefined, 'yaml-missing-key', `the part needs the key "${form?.key ?? 'Contents'}" or "Size"`);
    return new Uint8Array(0);
  }

  private indexOf(owner: object, key?: string): number {
    const node = this.origins.get(owner);
    return ((key === undefined ? undefined : valueAt(node, key)) ?? node)?.at ?? 0;
  }

  private fail(owner: object, key: string | undefined, code: ErrorCode, reason: string): never {
    throw new YamlFault(this.indexOf(owner, key), code, reason);
  }

  /** Gives a writer's error the place of what it was writing. */
  private at<T>(owner: object, work: () => T): T {
    const result = attempt(work);
    return result instanceof DxError ? this.fail(owner, undefined, result.code, result.reason) : result;
  }
}

function zeroFilled(bytes: Uint8Array | undefined, size: number): Uint8Array {
  if (bytes !== undefined && bytes.length >= size) return bytes;
  const filled = new Uint8Array(size);
  if (bytes !== undefined) filled.set(bytes);
  return filled;
}
