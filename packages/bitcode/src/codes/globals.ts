/** By number. Several numbers are older spellings of one linkage, and `linkageNumber` gives LLVM 3.7's. */
export const linkages: Record<number, string> = {
  1: 'weak',
  2: 'appending',
  3: 'internal',
  4: 'linkonce',
  7: 'extern_weak',
  8: 'common',
  9: 'private',
  10: 'weak_odr',
  11: 'linkonce_odr',
  12: 'available_externally',
  13: 'private',
  14: 'private',
  16: 'weak',
  17: 'weak_odr',
  18: 'linkonce',
  19: 'linkonce_odr',
};

/** The other keywords of a global, each list by number. */
export const visibilities = ['', 'hidden', 'protected'];
export const storageClasses = ['', 'dllimport', 'dllexport'];
export const threadLocalModes = [
  '',
  'thread_local',
  'thread_local(localdynamic)',
  'thread_local(initialexec)',
  'thread_local(localexec)',
];
export const comdatSelections = ['any', 'any', 'exactmatch', 'largest', 'noduplicates', 'samesize'];

/** The number that LLVM 3.7 writes for a linkage, or -1 for a word that is none. The empty word is `external`. */
export function linkageNumber(linkage: string): number {
  if (linkage === '') return 0;
  const numbers = Object.keys(linkages).filter((number) => linkages[Number(number)] === linkage);
  return Number((linkage === 'private' ? numbers[0] : numbers.at(-1)) ?? -1);
}

/** The calling conventions that have a keyword. C's, which is the default, is printed as nothing. */
export const conventionNames: Readonly<Record<number, string | undefined>> = { 0: 'ccc', 8: 'fastcc', 9: 'coldcc' };
