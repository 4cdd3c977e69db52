const words = (...values: number[]) => Buffer.from(Uint32Array.from(values).buffer);
const join = (...pieces: (Buffer | string)[]) => Buffer.concat(pieces.map((piece) => Buffer.from(piece)));

/** A PDB with the streams that FXC 6.3 and 10.1 write for one source, each in a block of its own. */
export function fxcPdb(path: string, source: string) {
  const names = `/names\0/src/files/${path.toLowerCase()}\0`;
  const settings = '\0hlslFlags\x000xc805\0hlslTarget\0ps_5_0\0hlslEntry\0main\0\0';
  const streams = [
    join(),
    join(Buffer.alloc(28), words(names.length), names, words(2, 4, 1, 3, 0, 7, 6, 0, 5)),
    join(),
    join(Buffer.alloc(96), words(7 << 16)),
    join(),
    join(words(0xeffeeffe, 1, 2 * path.length + 3), `\0${path}\0${path.toLowerCase()}\0`),
    join(source),
    join(words(4, 0x113c0006, 0, 0x113d0002 + settings.length), settings),
  ];
  const sizes = streams.map(({ length }) => length);
  const directory = words(sizes.length, ...sizes, ...sizes.flatMap((size, index) => (size > 0 ? [3 + index] : [])));
  const header = join('Microsoft C/C++ MSF 7.00\r\n\x1aDS\0\0\0', words(512, 1, 11, directory.length, 0, 1));
  return new Uint8Array(join(...[header, words(2), directory, ...streams].map((block) => Buffer.concat([block], 512))));
}
