import { containerMagic } from '@dxcontainer/format';
import { hasMagic } from '@dxcontainer/format/bytes';
import { measureContainer } from './structure';
import type { FileWindow } from './window';

/** A container at its place in a file. */
export interface Hit {
  offset: number;
  bytes: Uint8Array;
}

/** The index of the next `DXBC` from an index on, or -1. */
export type Search = (bytes: Uint8Array, from: number) => number;

const magicLength = 4;

/** For each letter of the magic, one more than its place there. */
const letterPlaces = /* @__PURE__ */ (() => {
  const places = new Uint8Array(256);
  for (let index = 0; index < magicLength; index++) places[containerMagic.charCodeAt(index)] = index + 1;
  return places;
})();

/** The four letters differ, so every fourth byte says whether a magic may cover it, and where that would start. */
function indexOfMagic(bytes: Uint8Array, from: number): number {
  const places = letterPlaces;
  const { length } = bytes;
  for (let at = from + magicLength - 1; at < length; at += magicLength) {
    const place = places[bytes[at]];
    if (place !== 0 && hasMagic(bytes, containerMagic, at + 1 - place)) return at + 1 - place;
  }
  return -1;
}

/** A native search stops at each first letter, so it loses where many are, as in a texture of one grey. */
function chooseSearch(bytes: Uint8Array, native: Search | undefined): Search {
  if (native === undefined) return indexOfMagic;
  let firstLetters = 0;
  const step = Math.floor(bytes.length / 512) | 1;
  for (let at = 0; at < bytes.length; at += step) if (letterPlaces[bytes[at]] === 1) firstLetters++;
  return firstLetters < 16 ? native : indexOfMagic;
}

/**
 * Yields the sound containers of a file, as views of the window. One that lies within another belongs to that other.
 * One that starts in another and ends beyond it shows that the other was cut short, and takes its place.
 */
export function* scan(window: FileWindow, nativeSearch?: Search): Generator<Hit> {
  let search = chooseSearch(window.bytes, nativeSearch);
  let held: { start: number; end: number } | undefined;
  for (let position = 0; ; ) {
    const index = search(window.bytes, position - window.start);
    position = index === -1 ? Math.max(position, window.end - magicLength + 1) : window.start + index;
    const isDone = index === -1 && window.reachesEnd;
    if (held !== undefined && (position >= held.end || isDone)) {
      yield { offset: held.start, bytes: window.bytes.subarray(held.start - window.start, held.end - window.start) };
      held = undefined;
    }
    if (isDone) return;
    const end = position + (index === -1 ? magicLength : measureContainer(window.bytes, index));
    const keepFrom = held?.start ?? position;
    // With room for twice the need, each byte is moved only a few times.
    if (end > window.end && window.fill(keepFrom, 2 * (end - keepFrom))) {
      search = chooseSearch(window.bytes, nativeSearch);
      continue;
    }
    if (end > position && end <= window.end && (held === undefined || end > held.end)) held = { start: position, end };
    position += magicLength;
  }
}
