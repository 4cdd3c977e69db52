import type { JSX } from 'preact';
import { printHex, printOffset, tint } from '../ui/format';
import { rowsOfKey, VirtualList } from '../ui/virtual-list';
import { type Branch, holds } from './byte-tree';

const rowBytes = 16;

interface Props {
  bytes: Uint8Array;
  regions: Branch[];
  cursor: number;
  selected?: Branch;
  pointed?: Branch;
  onSelect(at: number): void;
  onPoint(at?: number): void;
}

function offsetOf({ target, clientX }: MouseEvent): number | undefined {
  const row = (target as Element).closest<HTMLElement>('[data-start]');
  if (row === null) return undefined;
  const { left, width } = row.getBoundingClientRect();
  return Number(row.dataset.start) + Math.max(0, Math.floor(((clientX - left) / width) * rowBytes));
}

/** Neighbours that look alike share an element: one for each byte makes scrolling slow. */
interface Run {
  look: { class: string; style: string };
  bytes: number[];
}

const printCharacter = (byte: number): string => (byte >= 32 && byte < 127 ? String.fromCharCode(byte) : '·');

export function HexGrid({ bytes, regions, cursor, selected, pointed, onSelect, onPoint }: Props): JSX.Element {
  const onKeyDown = (event: KeyboardEvent): void => {
    const move =
      rowsOfKey(event.key) * rowBytes + Number(event.key === 'ArrowRight') - Number(event.key === 'ArrowLeft');
    if (move === 0) return;
    event.preventDefault();
    onSelect(cursor + move);
  };

  const renderRow = (row: number): JSX.Element => {
    const start = row * rowBytes;
    const runs: Run[] = [];
    bytes.subarray(start, start + rowBytes).forEach((byte, index) => {
      const at = start + index;
      const mark = holds(selected, at) ? 'chosen' : holds(pointed, at) ? 'pointed' : '';
      const style = tint(regions.findIndex((region) => holds(region, at)));
      const look = { class: at === cursor ? `${mark} cursor` : mark, style };
      const last = runs.at(-1);
      if (last?.look.class === look.class && last.look.style === style) last.bytes.push(byte);
      else runs.push({ look, bytes: [byte] });
    });
    return (
      <div class="row mono">
        <span class="muted">{printOffset(start, Math.max(6, printHex(bytes.length).length + 1))}</span>
        <span class="bytes" data-start={start}>
          {runs.map((run) => (
            <span {...run.look}>{run.bytes.map((byte) => printHex(byte, 2)).join(' ')}</span>
          ))}
        </span>
        <span class="characters" data-start={start} aria-hidden="true">
          {runs.map((run) => (
            <span {...run.look}>{run.bytes.map(printCharacter).join('')}</span>
          ))}
        </span>
      </div>
    );
  };

  return (
    <VirtualList
      class="hex"
      role="group"
      aria-label="Bytes"
      count={Math.ceil(bytes.length / rowBytes)}
      rowHeight={20}
      active={Math.floor(cursor / rowBytes)}
      renderRow={renderRow}
      onKeyDown={onKeyDown}
      onClick={(event) => onSelect(offsetOf(event) ?? cursor)}
      onMouseMove={(event) => onPoint(offsetOf(event))}
      onMouseLeave={() => onPoint()}
    />
  );
}
