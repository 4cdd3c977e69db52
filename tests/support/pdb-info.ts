import { deflateSync } from 'node:zlib';

const words = (...values: number[]) => Buffer.from(Uint32Array.from(values).buffer);

/** A PDBI part, laid out word by word as DXC's RDAT_PdbInfoTypes.inl gives it. DXC's own command never writes one. */
export function pdbInfoPart(compressed: boolean, library: Uint8Array = Uint8Array.of(9, 9, 9, 9)) {
  const texts = ['', 'a.hlsl', 'void main() {}', 'T', 'cs_6_0', 'Zi', 'a.pdb', 'lib'];
  const at = (text: string) => texts.slice(0, texts.indexOf(text)).join('').length + texts.indexOf(text);
  const sections: [number, Buffer][] = [
    [1, Buffer.from(`${texts.join('\0')}\0`.padEnd(48, '\0'))],
    [2, words(1, 0, 4, at('T'), at('cs_6_0'), at('Zi'), 0)],
    [5, Buffer.concat([Buffer.alloc(20, 7), library])],
    [0x10001, words(1, 44, 0, 0, 2, 0, 20, at('a.pdb'), 5, 0, 0, 0, 0)],
    [0x10002, words(1, 8, at('a.hlsl'), at('void main() {}'))],
    [0x10003, words(1, 12, at('lib'), 20, library.length)],
  ];
  const bodies = sections.map(([type, body]) => Buffer.concat([words(type, body.length), body]));
  const offsets = bodies.map((_, index) => 32 + Buffer.concat(bodies.slice(0, index)).length);
  const tables = Buffer.concat([words(0x10, 6, ...offsets), ...bodies]);
  const stored = compressed ? deflateSync(tables) : tables;
  return new Uint8Array(Buffer.concat([words(compressed ? 0x10000 : 0, stored.length, tables.length), stored]));
}
