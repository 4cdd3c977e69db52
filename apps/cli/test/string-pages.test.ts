import fc from 'fast-check';
import { expect, test } from 'vitest';
import { StringPages } from '../src/io/string-pages';

const short = fc.string({ unit: fc.constantFrom('a', 'b', '.', 'é', '影', '🎨') });
const nearPageSize = fc.integer({ min: 65_530, max: 65_540 }).map((length) => 'a'.repeat(length));
const long = fc.tuple(short, fc.nat(20_000)).map(([string, count]) => string.repeat(count));

test('strings come back, and sort as their bytes do, wherever the pages end', () => {
  fc.assert(
    fc.property(fc.array(fc.oneof(short, nearPageSize, long)), (strings) => {
      const pages = new StringPages();
      const offsets = strings.map((string) => pages.store(string));
      const otherThread = new StringPages(structuredClone(pages.shared));
      expect(otherThread.read(0)).toBe('');
      expect(offsets.map((offset) => otherThread.read(offset))).toEqual(strings);
      expect(offsets.sort((left, right) => pages.compare(left, right)).map((offset) => pages.read(offset))).toEqual(
        strings.toSorted((left, right) => Buffer.compare(Buffer.from(left), Buffer.from(right))),
      );
    }),
    { seed: 1, numRuns: 60 },
  );
});
