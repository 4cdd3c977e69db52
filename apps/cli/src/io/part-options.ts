import { UsageError } from '../command';

/** Refuses what cannot be a part's name, which is most often a file given in its place. */
export function checkPartName(name: string): string {
  if (!/^[ -~]{4}$/.test(name))
    throw new UsageError(`a part's name has four characters, as RTS0 does, unlike "${name}"`);
  return name;
}

/** The value of `--index`. */
export function parsePartIndex(text: string | undefined): number | undefined {
  if (text !== undefined && !/^\d+$/.test(text)) throw new UsageError(`--index takes a number from 0, not "${text}"`);
  return text === undefined ? undefined : Number(text);
}
