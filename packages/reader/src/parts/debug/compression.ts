import { attempt, Compression, DxError, enforceLimit, type Part } from '@dxcontainer/format';
import type { PartReader } from '../../part-reader';
import { inflate } from './inflate';

interface Stored {
  compression: number;
  size: number;
  inflatedSize: number;
}

/** Decodes the next bytes, which may be compressed. Inflated bytes lie nowhere in the file, so errors name the stream. */
export function decodeStored<T>(reader: PartReader, stored: Stored, decode: (content: Part) => T): T {
  const { compression, size, inflatedSize } = stored;
  const start = reader.at;
  const place = reader.place();
  reader.need(size, 'the content');
  if (compression === Compression.None) {
    return decode({
      ...reader.part,
      offset: reader.part.offset + start,
      data: reader.data.subarray(start, start + size),
    });
  }
  if (compression !== Compression.Zlib) reader.fail('unknown-version', `compression ${compression} is not known`);
  enforceLimit('inflatedBytes', inflatedSize, 'bytes of inflated content', place);
  const data =
    inflate(reader.bytes(size, 'zlib stream'), inflatedSize) ??
    reader.fail(
      'bad-compression',
      `the zlib stream is damaged, or does not hold the stated ${inflatedSize} bytes`,
      start,
    );
  const content = attempt(() => decode({ name: reader.part.name, offset: 0, data }));
  if (content instanceof DxError) throw new DxError(content.code, `once inflated, ${content.reason}`, place);
  return content;
}
