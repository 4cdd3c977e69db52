const times = (count: number, piece: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => piece(index)).join('');

/** Valid code of about `blocks` blocks for the compute shader, in the shapes that are hardest on a validator. */
export const longFunctions: Record<string, (blocks: number) => string> = {
  'branches in a row': (blocks) =>
    `  br label %b0\nb0:\n  %v0 = add i32 %n, 1\n${times(
      blocks >> 1,
      (at) =>
        `  br i1 %test, label %t${at}, label %b${at + 1}\nt${at}:\n  br label %b${at + 1}\nb${at + 1}:\n` +
        `  %v${at + 1} = phi i32 [ %v${at}, %b${at} ], [ %n, %t${at} ]\n`,
    )}`,
  'nested loops': (blocks) =>
    times(blocks >> 1, (at) => `  br label %head${at}\nhead${at}:\n`) +
    times(blocks >> 1, (at) => `  br i1 %test, label %head${(blocks >> 1) - 1 - at}, label %tail${at}\ntail${at}:\n`),
  'exits to one phi': (blocks) =>
    `  br label %b0\n${times(blocks, (at) => `b${at}:\n  br i1 %test, label %join, label %b${at + 1}\n`)}` +
    `b${blocks}:\n  br label %join\njoin:\n  %v = phi i32 ${times(blocks, (at) => `[ %n, %b${at} ], `)}[ 0, %b${blocks} ]\n`,
};
